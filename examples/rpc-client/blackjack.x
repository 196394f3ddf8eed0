/*
 * What `qipai rpc serve` speaks; docs/rpc.md has the details.
 *
 * The names, types, order and array sizes are the protocol. In particular a
 * char array travels as one 4-byte word for each char, so `string` or `opaque`
 * in its place would not be understood.
 */

struct card {
    int value;     /* an ace counts 11 here, and a picture card 10 */
    char suit[10]; /* 黑桃, 红心, 梅花 or 方块 in UTF-8, then zeros */
    char name[2];  /* 2 to 10, J, Q, K or A; print with %.2s, as 10 fills it */
};

struct hand {
    struct card cards[21]; /* zeros from `count` on */
    int count;
};

struct game_state {
    int num_decks;           /* 1 to 8; all that DEAL_CARDS reads */
    int action;              /* 0 to hit, 1 to stand; all that PLAYER_ACTION reads */
    struct hand player_hand;
    struct hand dealer_hand; /* just the upcard while `result` is 0 */
    int player_busted;
    int dealer_busted;
    int result;              /* 0 undecided, 1 won, 2 lost, 3 tied */
};

program BLACKJACK_PROG {
    version BLACKJACK_V1 {
        /* Starts a round from a fresh shoe, dropping any round in play. */
        game_state DEAL_CARDS(game_state) = 1;
        /* Fails with GARBAGE_ARGS unless a round is in play. */
        game_state PLAYER_ACTION(game_state) = 2;
    } = 1;
} = 0x20000021;
