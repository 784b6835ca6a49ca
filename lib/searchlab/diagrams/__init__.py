"""Graphs, trees and charts: the pictures of a search."""
