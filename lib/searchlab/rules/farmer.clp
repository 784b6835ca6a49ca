; The farmer, the wolf, the goat and the cabbage, as a search written in rules.

(defmodule MAIN (export ?ALL))

; A status fact is one node of the search tree.
(deftemplate status
  (slot farmer-location) (slot wolf-location) (slot goat-location) (slot cabbage-location)
  (slot parent) (slot search-depth) (slot last-move))

(deffacts start
  (status (farmer-location shore-1) (wolf-location shore-1)
          (goat-location shore-1) (cabbage-location shore-1)
          (parent none) (search-depth 1) (last-move none))
  (opposite-of shore-1 shore-2)
  (opposite-of shore-2 shore-1))

; Each move rule gives a node a child.
(defrule move-alone
  ?node <- (status (search-depth ?depth) (farmer-location ?here))
  (opposite-of ?here ?there)
  =>
  (duplicate ?node (search-depth (+ ?depth 1)) (parent ?node) (last-move alone)
                   (farmer-location ?there)))

(defrule move-with-wolf
  ?node <- (status (search-depth ?depth) (farmer-location ?here) (wolf-location ?here))
  (opposite-of ?here ?there)
  =>
  (duplicate ?node (search-depth (+ ?depth 1)) (parent ?node) (last-move wolf)
                   (farmer-location ?there) (wolf-location ?there)))

(defrule move-with-goat
  ?node <- (status (search-depth ?depth) (farmer-location ?here) (goat-location ?here))
  (opposite-of ?here ?there)
  =>
  (duplicate ?node (search-depth (+ ?depth 1)) (parent ?node) (last-move goat)
                   (farmer-location ?there) (goat-location ?there)))

(defrule move-with-cabbage
  ?node <- (status (search-depth ?depth) (farmer-location ?here) (cabbage-location ?here))
  (opposite-of ?here ?there)
  =>
  (duplicate ?node (search-depth (+ ?depth 1)) (parent ?node) (last-move cabbage)
                   (farmer-location ?there) (cabbage-location ?there)))

; The pruning rules have the higher salience, so a bad node is gone before it has children.
(defrule wolf-eats-goat
  (declare (salience 100))
  ?node <- (status (farmer-location ?here) (wolf-location ?there&~?here) (goat-location ?there))
  =>
  (retract ?node))

(defrule goat-eats-cabbage
  (declare (salience 100))
  ?node <- (status (farmer-location ?here) (goat-location ?there&~?here) (cabbage-location ?there))
  =>
  (retract ?node))

(defrule circular-path
  (declare (salience 100))
  (status (search-depth ?earlier) (farmer-location ?f)
          (wolf-location ?w) (goat-location ?g) (cabbage-location ?c))
  ?node <- (status (search-depth ?later&:(> ?later ?earlier)) (farmer-location ?f)
                   (wolf-location ?w) (goat-location ?g) (cabbage-location ?c))
  =>
  (retract ?node))

; A moves fact holds the end of a solution, and the node that comes before it.
(defmodule SOLUTION (import MAIN ?ALL))

(deftemplate moves (slot before) (multislot cargo))

(defrule goal-test
  (declare (auto-focus TRUE))
  ?node <- (status (farmer-location shore-2) (wolf-location shore-2)
                   (goat-location shore-2) (cabbage-location shore-2)
                   (parent ?parent) (last-move ?move))
  =>
  (retract ?node)
  (assert (moves (before ?parent) (cargo ?move))))

(defrule build-solution
  ?node <- (status (parent ?parent&~none) (last-move ?move))
  ?moves <- (moves (before ?node) (cargo $?rest))
  =>
  (modify ?moves (before ?parent) (cargo ?move ?rest)))

(defrule print-solution
  ?root <- (status (parent none))
  ?moves <- (moves (before ?root) (cargo $?cargo))
  =>
  (retract ?moves)
  (printout t "Solution found:" crlf)
  (foreach ?item ?cargo
    (bind ?how (if (eq ?item alone) then alone else (str-cat "with " ?item)))
    (bind ?shore (if (oddp ?item-index) then shore-2 else shore-1))
    (printout t "Farmer moves " ?how " to " ?shore "." crlf)))
