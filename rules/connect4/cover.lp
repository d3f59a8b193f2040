% Covers: proofs, after Victor Allis, that the opponent can never complete a group.
%
% A rule is a promise about a few empty squares, which we can keep by answering the opponent's
% moves. It refutes the groups that he could complete only if the promise were broken. A cover
% is a set of rules that share no square and refute every group he has left.
%
% This is Guess / Check once more, inside the guess of the move: guess that there is a cover,
% guess its rules, and discard the answer if a group survives. Only a move that really has a
% cover keeps an answer set with `covered` in it, and earns the reward.
%
% The side's own program says when the rules hold (in_control) and where not (reserved/1).
% This file has the three simple rules; allis.lp adds the other six.

#include "move.lp".

{ covered } :- in_control, not wins.

% The opponent's groups, and the squares that rules may use. target/1 and soon/2 are known before
% the search, which keeps the grounding small: soon/2 holds the squares that may be next/2.
target(G)  :- foe(P), live(P,G).
wanted(G,C,R) :- target(G), gap(G,C,R).
soon(C,R)  :- playable(C,R).
soon(C,R+1) :- playable(C,R), square(C,R+1).
#defined reserved/1.
free(C,R)  :- covered, left(C,R), not reserved(C).
base(C,R)  :- free(C,R), next(C,R).

% Claimeven: two stacked squares, the upper one even. When he plays the lower, we take the upper.
{ claimeven(C,R) } :- free(C,R-1), even(R).
uses(claimeven((C,R-1),(C,R)),C,(R-1;R)) :- claimeven(C,R).
refutes(claimeven((C,R-1),(C,R)),G) :- claimeven(C,R), wanted(G,C,R).

% Baseinverse: two playable squares. When he takes one, we take the other.
together(G,C,R,X,Y) :- wanted(G,C,R), wanted(G,X,Y), C != X.
may_pair(C,R,X,Y) :- together(_,C,R,X,Y), soon(C,R), soon(X,Y), C < X.
{ baseinverse(C,R,X,Y) } :- may_pair(C,R,X,Y), base(C,R), base(X,Y).
uses(baseinverse((C,R),(X,Y)),C,R; baseinverse((C,R),(X,Y)),X,Y) :- baseinverse(C,R,X,Y).
refutes(baseinverse((C,R),(X,Y)),G) :- baseinverse(C,R,X,Y), together(G,C,R,X,Y).

% Vertical: two stacked squares, the upper one odd. He cannot have both.
{ vertical(C,R) } :- free(C,R-1), odd(R).
uses(vertical((C,R-1),(C,R)),C,(R-1;R)) :- vertical(C,R).
refutes(vertical((C,R-1),(C,R)),G) :- vertical(C,R), wanted(G,C,R), wanted(G,C,R-1).

% CHECK: no square serves two rules, and no group is left, unless the move itself spoils it.
:- empty(C,R), 2 { uses(Rule,C,R) }.
blocked(G) :- wanted(G,C,R), drop(C,R).
refuted(G) :- refutes(_,G).
:- covered, target(G), not blocked(G), not refuted(G).

% For the Why pane: each group under the first rule that refutes it, and the rules' squares.
outdone(Rule,G) :- explain, refutes(Rule,G), refutes(Other,G), Other < Rule.
detail(Rule,refutes(G)) :- explain, refutes(Rule,G), not blocked(G), not outdone(Rule,G).
note(3,Rule) :- detail(Rule,_).
mark(Rule,(C,R),"+") :- note(3,Rule), uses(Rule,C,R).
mark(board,(C,(R-1;R)),"c") :- explain, claimeven(C,R).
mark(board,((C,R);(X,Y)),"b") :- explain, baseinverse(C,R,X,Y).
mark(board,(C,(R-1;R)),"v") :- explain, vertical(C,R).
mark(refutes(G),(C,R),"x") :- detail(_,refutes(G)), in(G,C,R).
reading(refutes,"refutes {1}").
reading(claimeven,"Claimeven {1}-{2}").
reading(baseinverse,"Baseinverse {1}, {2}").
reading(vertical,"Vertical {1}-{2}").
