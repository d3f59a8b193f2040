% The level `advanced`, for White: `intermediate`, with all nine rules and double threats.

#include "intermediate-white.lp".
#include "allis.lp".
#include "forks.lp".

% A threat combination serves as well as an odd threat, but takes two columns. Two half-filled
% groups cross on an odd square (C,R) that is not yet playable. One also needs an odd square
% (X,Y), and the other the even square (X,E) directly above or below that.
may_halve(G) :- needs(white,G,2..3).
half_filled(G) :- may_halve(G), 2 { left(C,R) : gap(G,C,R) } 2.
lacks(C,R,X,Y) :- half_filled(G), gap(G,C,R), odd(R), left(C,R-1), gap(G,X,Y), left(X,Y), C != X.
{ combination(C,R,X,Y,E) } :- lacks(C,R,X,Y), odd(Y), lacks(C,R,X,E), |E-Y| = 1, left(X,E-1).
combined(combination((C,R),(X,Y),(X,E)),C,R,X,Y,E) :- combination(C,R,X,Y,E).
plan(Plan) :- combined(Plan,_,_,_,_,_).
reserved(C;X) :- combination(C,_,X,_,_).

% Black gets no odd square of the crossing column that is not playable. Nor can he rise above
% the crossing square and also above the pair in the other column.
refutes(Plan,G) :- combined(Plan,C,_,_,_,_), wanted(G,C,B), odd(B), left(C,B-1).
refutes(Plan,G) :- combined(Plan,C,R,X,Y,_), together(G,C,B,X,D), B > R, D > Y.

% If the even square is the upper one, he cannot have both the odd square and the one that lies
% directly above the crossing square.
refutes(Plan,G) :- combined(Plan,C,R,X,Y,Y+1), together(G,C,R+1,X,Y).

% If the crossing column's playable square is odd, it forms a Baseinverse with the other column's.
based(Plan,C,B,X,D) :- combined(Plan,C,_,X,Y,_), next(C,B), odd(B), next(X,D), D < Y.
refutes(Plan,G) :- based(Plan,C,B,X,D), together(G,C,B,X,D).

% Apart from that, White answers him in the other column, so he gets no two stacked squares there.
refutes(Plan,G) :- combined(Plan,_,_,X,Y,_), wanted(G,X,D), wanted(G,X,D+1), D < Y,
                   not based(Plan,_,_,X,D).

mark(combination(S,T,U),(S;T;U),"+") :- note(3,combination(S,T,U)).
reading(combination,"Threat combination {1}, {2}, {3}").
