% The level `hard` adds frontier discs, walls and edges. They serve one plan: keep moves in hand,
% and leave the opponent so few that he must play a bad one.

#include "medium.lp".

weights(frontier,      8,   4,   4,   5).
weights(his_frontier, -6,  -8,  -2,   0).
weights(wall,          6,   4,   0,   0).
weights(breach,        1,   3,   0,   0).
weights(replies,       6,   6,   9,   9).
weights(options,      -5,  -7,  -6,  -6).
weights(reserve,     -14, -13, -23, -32).
weights(parity,        0,   0, -11, -32).
weights(edge_gap,     16,  25,  23,   7).
weights(edge_attack,  43,  23,  10,   6).

% FRONTIER. A frontier disc touches an empty square, so the other side may play against it.
open(S) :- left(T), step(T,_,S).
penalty(frontier(S),W,2)     :- mine(S), open(S), weight(frontier,W).
penalty(his_frontier(S),W,2) :- his(S), open(S), weight(his_frontier,W).
reading(frontier,"has {#frontier disc}").
reading(his_frontier,"leaves the opponent {#frontier disc}").

seen(frontier,P,S) :- explain, owns(P,S), open(S).
kind(frontier,3,"~").

% WALLS. Frontier discs of one colour in a row are a wall, and their owner cannot play on the
% squares behind it. So build none, and do not break through the middle of the opponent's.
penalty(wall(T),W,2) :- weight(wall,W), mine(S), step(S,_,T), left(T).
reading(wall,"walls off {#empty square}").

brick(S)   :- foe(Q), holds(Q,S), step(S,_,T), empty(T).
in_wall(S) :- brick(S), straight(W), ahead(A,W,S), brick(A), ahead(S,W,B), brick(B).
straight(east; south).
penalty(breach(S),W,2) :- weight(breach,W), flipped(S), in_wall(S).
reading(breach,"breaks the opponent's wall at {1}").

% MOVES IN HAND. Count his replies, but for those on an X-square, which are welcome; and count the
% moves that I would have next, but for corners, which can wait.
penalty(replies(M),W,2) :- reply(M), not x_square(M), weight(replies,W).
reading(replies,"leaves the opponent {#fair move}").

target(S,D) :- his(S), step(S,D,T), mine(T).
target(S,D) :- target(T,D), step(S,D,T), his(S).
option(M)   :- target(S,D), step(M,D,S), left(M).
penalty(options(M),W,2) :- option(M), not corner(M), weight(options,W).
reading(options,"keeps {#move} in hand").

% A hole that only I can fill is a move in reserve: it opens nothing, and it will not go away.
penalty(reserve(M),W,2) :- option(M), not reply(M), not open(M), weight(reserve,W).
reading(reserve,"keeps {1} in reserve").

% Near the end the empty squares fall into regions. Whoever starts an odd one can expect to end it.
region(S) :- weight(parity,_), move(S), square(S).
region(T) :- region(S), step(S,_,T), empty(T).
penalty(parity,W,2) :- weight(parity,W), N = #count { S : region(S) }, N \ 2 = 1.
reading(parity,"plays into an odd region").

% EDGES. A gap of one square between two of my discs lets in a wedge, which I cannot flip back.
along(S,D,T) :- edge(S), straight(W), D = (W; -W), step(S,D,T), edge(T).
penalty(edge_gap(S),W,2) :- left(S), along(S,D,A), mine(A), along(S,-D,B), mine(B),
                            weight(edge_gap,W).
reading(edge_gap,"leaves a gap for a wedge at {1}").

% Nor should he be able to take my discs along an edge.
penalty(edge_attack(M),W,2) :- left(M), not corner(M), along(M,D,S), exposed(S,D),
                               weight(edge_attack,W).
reading(edge_attack,"can be attacked along the edge from {1}").

% For the screen: shorter words.
reading(brief(wall),"walls off {#square}").
reading(brief(his_frontier),"exposes {#enemy disc}").
reading(brief(frontier),"exposes {#own disc}").
reading(brief(replies),"allows {#good answer}").
reading(brief(edge_gap),"leaves a gap at {1}").
reading(brief(edge_attack),"is open to attack from {1}").
reading(without(replies),"allows no good answer").
