% An example of a style: a casual player, who does not always try to win. Copy it to start your
% own, and play it with:  resolvent connect4 --black casual.lp
%
% The game throws a die for every move, and gives the result as chance(N), from 0 to 99.

#include "move.lp".

mood(generous)   :- chance(N), N < 25.
mood(distracted) :- chance(N), 25 <= N, N < 45.

% A generous player lets the game go on.
penalty(win,-1,3)  :- wins, not mood(generous).
penalty(mercy,1,3) :- wins, mood(generous).
reading(win,"wins at once").
reading(mercy,"would end a pleasant game").

% A distracted one sees rows and columns, but overlooks a diagonal.
diagonal(((C,R),(X,Y))) :- group(((C,R),(X,Y))), C != X, R != Y.
overlooked(G) :- diagonal(G), mood(distracted).
penalty(block((C,R)),1,2) :-
    foe(P), needs(P,G,1), not overlooked(G), gap(G,C,R), playable(C,R), not drop(C,R).
reading(block,"does not block {1}").

% People like to play next to their own discs.
penalty(company((X,Y)),-1,1) :- drop(C,R), me(P), disc(P,X,Y), |X-C| <= 1, |Y-R| <= 1.
reading(company,"lands next to {1}").

note(0,mood(M)) :- mood(M).
reading(mood,"It feels {1}").
