% The board, as every player sees it before moving.
%
% The game supplies the position:
%   disc(P,C,R)   P, white or black, has a disc in column C (1..7) and row R (1..6, from below)
%   turn(P)       P is to move
%
% Nothing here is guessed, so the grounder works all of it out before the search begins.

other(white,black). other(black,white).
me(P)  :- turn(P).
foe(Q) :- turn(P), other(P,Q).

square(1..7,1..6).
odd(1;3;5). even(2;4;6).

filled(C,R)   :- disc(_,C,R).
empty(C,R)    :- square(C,R), not filled(C,R).
playable(C,1) :- empty(C,1).
playable(C,R) :- empty(C,R), filled(C,R-1).

% A group is four squares in a line. It is named by its ends, and there are 69.
direction(1,0; 0,1; 1,1; 1,-1).
in(((C,R),(C+3*X,R+3*Y)),C+I*X,R+I*Y) :-
    square(C,R), direction(X,Y), C+3*X <= 7, R+3*Y >= 1, R+3*Y <= 6, I = 0..3.
group(G) :- in(G,_,_).

% A group is live for a player while the other has no disc in it. Its empty squares are its gaps.
spoilt(P,G)  :- disc(Q,C,R), in(G,C,R), other(P,Q).
live(P,G)    :- group(G), other(P,_), not spoilt(P,G).
gap(G,C,R)   :- in(G,C,R), empty(C,R).
needs(P,G,N) :- live(P,G), N = #count { C,R : gap(G,C,R) }.

% A threat is an empty square that would complete a group.
threat(P,C,R) :- needs(P,G,1), gap(G,C,R).
