% The referee: has somebody won? It guesses nothing, so it has exactly one answer set.

#include "board.lp".

won(P,G)  :- needs(P,G,0).
winner(P) :- won(P,_).
draw      :- not winner(_), not empty(_,_).

mark(board,(C,R),"*") :- won(_,G), in(G,C,R).

#show winner/1.
#show draw/0.
