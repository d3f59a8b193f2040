% The level `intermediate`, for White.

#include "threats.lp".
#include "cover.lp".

good_row(R) :- odd(R).
reading(good_threat,"makes an odd threat at {1}").
reading(other_threat,"makes an even threat at {1}").

% White controls the zugzwang only once he holds an odd threat that is not yet playable. He sets
% its column aside, and uses the rules on the others. In the end Black must play under it.
{ odd_threat(C,R) } :- threat_after(white,C,R), odd(R), left(C,R-1).
plan(odd_threat((C,R))) :- odd_threat(C,R).
reserved(C) :- odd_threat(C,_).

in_control :- plan(_).
:- 2 { plan(Plan) }.
:- plan(_), not covered.

% In that column Black gets nothing from the threat up, and no odd square that is not playable.
refutes(odd_threat((C,R)),G) :- odd_threat(C,R), wanted(G,C,Y), Y >= R.
refutes(odd_threat((C,R)),G) :- odd_threat(C,R), wanted(G,C,Y), odd(Y), left(C,Y-1).
note(3,Plan) :- explain, plan(Plan).
mark(odd_threat(S),S,"+") :- note(3,odd_threat(S)).
reading(odd_threat,"Odd threat {1}").

% Level 6: if Black can complete no group, the threat wins.
penalty(cover,-1,6) :- covered.
reading(cover,"wins by zugzwang: rules refute all Black's groups").

% For the screen: shorter words, and words for a move that lacks a penalty.
reading(brief(cover),"wins by zugzwang").
reading(without(cover),"has no sure win").
