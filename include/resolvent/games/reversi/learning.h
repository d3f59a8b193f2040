/* Learns the engine's evaluation from nothing, by playing against itself. */
#ifndef RESOLVENT_GAMES_REVERSI_LEARNING_H
#define RESOLVENT_GAMES_REVERSI_LEARNING_H

#include "resolvent/base/failure.h"

enum {
    REVERSI_LEARNING_ROUNDS = 30,
    REVERSI_LEARNING_GAMES = 270000, /* made the shipped weights */
    REVERSI_LEARNING_GAMES_MAX = 3000000
};

/* How a round of games went. */
typedef struct {
    uint32_t round; /* from 1 */
    uint32_t games; /* so far */
    /* By how many discs the evaluation missed the exact scores of the round's endgames, on average,
     * before it had learnt from them. */
    double error;
} reversi_round_t;

typedef struct {
    const char *path; /* of the file to write */
    uint32_t games;   /* at least one for each round */
    uint64_t seed;
    /* Told of each round. */
    void (*report)(void *context, const reversi_round_t *round);
    void *context;
} reversi_learning_t;

/* Plays and learns, and writes the file after every round. The same order gives the same file. */
bool reversi_learn(const reversi_learning_t *learning, failure_t *failure);

#endif
