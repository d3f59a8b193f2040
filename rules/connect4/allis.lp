% The other six of Allis's nine rules. cover.lp has the first three, and explains the method.

#include "cover.lp".

% Lowinverse: two Verticals in different columns. He cannot have both of the upper squares.
{ lowinverse(C,R,X,Y) } :- vertical(C,R), vertical(X,Y), odd(R), odd(Y), C < X, together(_,C,R,X,Y).
half(C,R,X,Y; X,Y,C,R) :- lowinverse(C,R,X,Y).
:- vertical(C,R), 2 { half(C,R,X,Y) }.
inverse(C,R-1,X) :- half(C,R,X,_).
refutes(lowinverse((C,R),(X,Y)),G) :- lowinverse(C,R,X,Y), together(G,C,R,X,Y).
mark(lowinverse(S,T),(C,(R-1;R)),"+") :- note(3,lowinverse(S,T)), (C,R) = (S;T).
reading(lowinverse,"Lowinverse {1}, {2}").

% Highinverse: two stacks of three, with even tops. He cannot have both tops, nor both middles,
% nor the top two of one column, nor a bottom that is playable now and the other top.
stack(C,R) :- empty(C,R-2), even(R).
may_invert(C,R,X,Y) :- stack(C,R), stack(X,Y), together(_,C,R,X,Y).
may_invert(C,R,X,Y) :- stack(C,R), stack(X,Y), together(_,C,R-1,X,Y-1).
may_invert(C,R,X,Y; X,Y,C,R) :- stack(C,R), stack(X,Y), soon(C,R-2), together(_,C,R-2,X,Y).
{ highinverse(C,R,X,Y) } :- may_invert(C,R,X,Y), C < X, free(C,R-2), free(X,Y-2).
high(highinverse((C,R),(X,Y)),C,R,X,Y; highinverse((C,R),(X,Y)),X,Y,C,R) :- highinverse(C,R,X,Y).
uses(Rule,C,R-2..R) :- high(Rule,C,R,_,_).
inverse(C,R-2,X) :- high(_,C,R,X,_).
refutes(Rule,G) :- high(Rule,C,R,X,Y), together(G,C,R,X,Y).
refutes(Rule,G) :- high(Rule,C,R,X,Y), together(G,C,R-1,X,Y-1).
refutes(Rule,G) :- high(Rule,C,R,_,_), wanted(G,C,R), wanted(G,C,R-1).
refutes(Rule,G) :- high(Rule,C,R,X,Y), together(G,C,R-2,X,Y), next(C,R-2).
mark(board,(C,R-2..R),"h") :- explain, high(_,C,R,_,_).
reading(highinverse,"Highinverse {1}, {2}").

% Baseclaim: three playable squares, with an even square above the second. He cannot have the
% first and that even square, nor the second and the third.
{ baseclaim((A,B),(C,R),(X,Y)) } :-
    soon(C,R), odd(R), together(_,C,R+1,A,B), base(A,B), together(_,C,R,X,Y), base(X,Y), A != X,
    base(C,R).
uses(baseclaim(P,(C,R),Q),X,Y) :- baseclaim(P,(C,R),Q), (X,Y) = (P; (C,R); (C,R+1); Q).
refutes(baseclaim((A,B),(C,R),Q),G) :- baseclaim((A,B),(C,R),Q), together(G,A,B,C,R+1).
refutes(baseclaim(P,(C,R),(X,Y)),G) :- baseclaim(P,(C,R),(X,Y)), together(G,C,R,X,Y).
mark(board,(C,R),"b") :- explain, uses(baseclaim(_,_,_),C,R).
reading(baseclaim,"Baseclaim {1}, {2}, {3}").

% An inverse changes who gets the even squares of its two columns. So no Claimeven may lie below
% it, and a column is inverted with only one other.
claimed(C,R)   :- claimeven(C,R).
claimed(C,R+1) :- baseclaim(_,(C,R),_).
:- inverse(C,Bottom,_), claimed(C,R), R < Bottom.
partner(C,X) :- inverse(C,_,X).
:- partner(C,X), partner(C,Y), X < Y.

% The last three rules say that we complete a group of our own first. They need no guess: they
% follow from the simple rules that hold its gaps. Two of them can thus share a part, as Allis
% allows. A gap that is not playable now is a gap whatever we play, and is called far.
own(O)     :- me(P), live(P,O).
far(O,C,R) :- own(O), gap(O,C,R), not playable(C,R).

% Aftereven: Claimevens give us every gap. He is too late with a group that needs a square
% above each of them.
may_claim(O) :- own(O), even(R) : far(O,_,R).
over(G,C,R)  :- wanted(G,C,Above), even(R), R < Above.
later(O,G)   :- may_claim(O), target(G), over(G,C,R) : far(O,C,R).
aftereven(O) :- may_claim(O), covered, claimeven(C,R) : gap(O,C,R), not drop(C,R).
refutes(aftereven(O),G) :- aftereven(O), later(O,G), drop(C,R) : gap(O,C,R), not over(G,C,R).
reading(aftereven,"Aftereven {1}").

% Before: each gap is the top of a Claimeven or the bottom of a Vertical, which here may have an
% even top. If he gets the square above a gap, we have the gap; so he cannot have them all.
may_hold(O) :- own(O), not gap(O,_,6).
{ vertical(C,R+1) } :- may_hold(O), gap(O,C,R), odd(R), free(C,R).
held(C,R)   :- claimeven(C,R).
held(C,R)   :- vertical(C,R+1).
held(C,R)   :- drop(C,R).
under(G,C,R-1) :- wanted(G,C,R).
under(G,C,R)   :- target(G), drop(C,R).
above(O,G)  :- may_hold(O), target(G), wanted(G,C,R+1) : far(O,C,R).
before(O)   :- may_hold(O), covered, held(C,R) : gap(O,C,R).
refutes(before(O),G) :- before(O), above(O,G), under(G,C,R) : gap(O,C,R).
reading(before,"Before {1}").

% Specialbefore: a Before in which one playable gap is paired, as in a Baseinverse, with a
% playable square elsewhere. He cannot have that square and all those above the gaps.
special(O,G,C,R,X,Y) :-
    above(O,G), gap(O,C,R), soon(C,R), together(G,C,R+1,X,Y), soon(X,Y), not in(O,X,Y).
may_pair(C,R,X,Y) :- special(_,_,C,R,X,Y), C < X.
may_pair(X,Y,C,R) :- special(_,_,C,R,X,Y), X < C.
paired(C,R,X,Y; X,Y,C,R) :- baseinverse(C,R,X,Y).
refutes(specialbefore(O,(X,Y)),G) :-
    special(O,G,C,R,X,Y), paired(C,R,X,Y),
    held(A,B) : gap(O,A,B), (A,B) != (C,R); under(G,A,B) : gap(O,A,B).
reading(specialbefore,"Specialbefore {1}, {2}").

% For the Why pane: the group that each of these rests on, and the rules that hold its gaps.
founded(Rule,O) :- detail(Rule,_), Rule = (aftereven(O); before(O)).
founded(specialbefore(O,S),O) :- detail(specialbefore(O,S),_).
note(3,Part) :- founded(_,O), gap(O,C,R), uses(Part,C,R).
mark(Rule,(C,R),"+") :- founded(Rule,O), in(O,C,R).
mark(specialbefore(O,S),S,"+") :- note(3,specialbefore(O,S)).
