% The board, and the rules of Reversi: which moves are legal, and what each one flips.
%
% The game supplies the position:
%   disc(P,C,R)   P, black or white, has a disc in column C and row R (1..8, from the top left)
%   turn(P)       P is to move
%
% Nothing here is guessed, so the grounder works all of it out before the search begins.

other(black,white). other(white,black).
me(P)  :- turn(P).
foe(Q) :- turn(P), other(P,Q).

% A square is a pair (Column,Row), and step(S,D,T) says that T is next to S in direction D.
% Opposite directions have opposite signs.
square((1..8,1..8)).
way(east,1,0; south,0,1; south_east,1,1; south_west,-1,1).
ahead((C,R),W,T) :- square((C,R)), way(W,X,Y), T = (C+X,R+Y), square(T).
step(S,W,T)  :- ahead(S,W,T).
step(T,-W,S) :- ahead(S,W,T).

holds(P,(C,R)) :- disc(P,C,R).
empty((C,R))   :- square((C,R)), not disc(_,C,R).

% A disc of the opponent's is trapped in a direction if more of his, and then one of mine, follow.
trapped(S,D) :- foe(Q), holds(Q,S), step(S,D,T), me(P), holds(P,T).
trapped(S,D) :- trapped(T,D), step(S,D,T), foe(Q), holds(Q,S).

% A move at M flips the trapped discs that lead away from it, and is legal if there are any.
flips(M,S,D) :- trapped(S,D), step(M,D,S), empty(M).
flips(M,T,D) :- flips(M,S,D), step(S,D,T), trapped(T,D).
flips(M,S)   :- flips(M,S,_).
legal(M)     :- flips(M,_).
legal(pass)  :- not flips(_,_).
