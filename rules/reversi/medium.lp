% The level `medium` adds corners, the squares beside them, and stable discs.

#include "basic.lp".

% What a thing is worth changes as the board fills, so a rule has four weights: for more than 40
% empty squares, more than 22, more than 8, and the rest. All are charged on level 2.
empties(N) :- N = #count { S : empty(S) }.
weight(Rule,W) :- weights(Rule,W,_,_,_), W != 0, empties(41..60).
weight(Rule,W) :- weights(Rule,_,W,_,_), W != 0, empties(23..40).
weight(Rule,W) :- weights(Rule,_,_,W,_), W != 0, empties(9..22).
weight(Rule,W) :- weights(Rule,_,_,_,W), W != 0, empties(1..8).

weights(corner,      -15, -15, -15, -15).
weights(give_corner,  55,  71,  44,  20).
weights(x_square,     67,  59,  22,   0).
weights(c_square,     34,  37,  24,   3).
weights(stable,       -3,  -1,  -1,  -5).

corner(((1;8),(1;8))).
edge(((1;8),1..8); (1..8,(1;8))).

% A corner can never be flipped: take one, and do not offer one.
penalty(corner(S),W,2) :- move(S), corner(S), weight(corner,W).
reading(corner,"takes the corner {1}").

% The opponent's replies are found as board.lp finds my moves, but in the position after the move.
exposed(S,D) :- mine(S), step(S,D,T), his(T).
exposed(S,D) :- exposed(T,D), step(S,D,T), mine(S).
reply(M)     :- exposed(S,D), step(M,D,S), left(M).
penalty(give_corner(S),W,2) :- reply(S), corner(S), weight(give_corner,W).
reading(give_corner,"lets the opponent take {1}").

% A disc beside an empty corner is the opponent's bridge to it. Players call the diagonal neighbour
% the X-square, and the two on the edges C-squares.
x_square(S) :- corner(K), left(K), step(K,_,S), not edge(S).
c_square(S) :- corner(K), left(K), step(K,_,S), edge(S).
penalty(x_square(S),W,2) :- mine(S), x_square(S), weight(x_square,W).
penalty(c_square(S),W,2) :- mine(S), c_square(S), weight(c_square,W).
reading(x_square,"holds {1}, diagonal to an empty corner").
reading(c_square,"holds {1}, next to an empty corner").

% A stable disc can never be flipped. It is safe along a line if the line is full, or if on one side
% it touches the rim or a stable disc of its colour; and it is stable if it is safe along all four.
% A rule holds only with a reason, so discs cannot make each other stable in a circle.
line(W,S,N) :- way(W,X,Y), square(S), S = (C,R), N = C*Y - R*X.
gap(W,N)    :- left(S), line(W,S,N).
secure(S,W) :- line(W,S,N), not gap(W,N).
secure(S,W) :- edge(S), S = (C,R), way(W,X,Y), not square((C+X,R+Y)).
secure(S,W) :- edge(S), S = (C,R), way(W,X,Y), not square((C-X,R-Y)).
safe(P,S,W) :- secure(S,W), judged(P), owns(P,S).
safe(P,S,W) :- stable(P,T), ahead(S,W,T), owns(P,S).
safe(P,S,W) :- stable(P,T), ahead(T,W,S), owns(P,S).
stable(P,S) :- safe(P,S,east), safe(P,S,south), safe(P,S,south_east), safe(P,S,south_west).
judged(P)   :- me(P).
judged(Q)   :- foe(Q), explain.
penalty(stable(S),W,2) :- me(P), stable(P,S), weight(stable,W).
reading(stable,"has {#stable disc}").

seen(stable,P,S)  :- explain, stable(P,S).
mark(board,S,"=") :- seen(stable,_,S).
kind(stable,2,"=").

% For the screen: shorter words, and words for a move that lacks a penalty.
reading(brief(give_corner),"gives up the corner {1}").
reading(without(corner),"misses the corner {1}").
reading(without(give_corner),"keeps the corner {1} safe").
reading(without(x_square),"stays off {1}").
reading(without(c_square),"stays off {1}").
