/*
 * Plays one round of Blackjack against `qipai rpc serve`.
 *
 *     ./client tcp|udp HOST [PORT]
 *
 * Without a port it asks the host's rpcbind, so the server needs --register.
 */
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "blackjack.h"

enum { HIT, STAND };
enum { IN_PLAY, WON, LOST, TIED };

static CLIENT *connect_to(const char *transport, const char *host, const char *port) {
    if (!port) return clnt_create(host, BLACKJACK_PROG, BLACKJACK_V1, transport);

    struct addrinfo wanted = {.ai_family = AF_INET}, *found;
    int error = getaddrinfo(host, port, &wanted, &found);
    if (error) {
        fprintf(stderr, "%s:%s: %s\n", host, port, gai_strerror(error));
        exit(1);
    }
    struct sockaddr_in address = *(struct sockaddr_in *)found->ai_addr;
    freeaddrinfo(found);

    int fd = RPC_ANYSOCK;
    struct timeval resend_after = {.tv_sec = 1};
    if (strcmp(transport, "udp") == 0)
        return clntudp_create(&address, BLACKJACK_PROG, BLACKJACK_V1, resend_after, &fd);
    return clnttcp_create(&address, BLACKJACK_PROG, BLACKJACK_V1, &fd, 0, 0);
}

/* Replaces control characters, so that a server cannot steer the terminal. */
static void print_text(const char *text, size_t size) {
    for (size_t i = 0; i < size && text[i]; i++) {
        unsigned char byte = text[i];
        putchar(byte < ' ' || byte == 0x7f || byte == 0xc2 ? '?' : byte);
    }
}

static void print_hand(const char *owner, const hand *held) {
    int slots = sizeof held->cards / sizeof *held->cards;
    printf("%-7s", owner);
    for (int i = 0; i < held->count && i < slots; i++) {
        putchar(' ');
        print_text(held->cards[i].suit, sizeof held->cards[i].suit);
        print_text(held->cards[i].name, sizeof held->cards[i].name);
    }
    putchar('\n');
}

/* Shows a reply and copies it, because a stub clears its own result at the start of its next call. */
static game_state receive(const game_state *reply, CLIENT *server) {
    if (!reply) {
        clnt_perror(server, "the call failed");
        exit(1);
    }
    print_hand("Dealer:", &reply->dealer_hand);
    print_hand("You:", &reply->player_hand);
    return *reply;
}

static int ask_action(void) {
    char line[80];
    for (;;) {
        printf("Hit or stand? (h or s) ");
        fflush(stdout);
        if (!fgets(line, sizeof line, stdin)) return STAND;
        if (line[0] == 'h') return HIT;
        if (line[0] == 's') return STAND;
    }
}

int main(int argc, char **argv) {
    if (argc < 3 || argc > 4 || (strcmp(argv[1], "tcp") != 0 && strcmp(argv[1], "udp") != 0)) {
        fprintf(stderr, "usage: %s tcp|udp HOST [PORT]\n", argv[0]);
        return 2;
    }
    CLIENT *server = connect_to(argv[1], argv[2], argv[3]);
    if (!server) {
        clnt_pcreateerror(argv[2]);
        return 1;
    }

    game_state state = {.num_decks = 6};
    state = receive(deal_cards_1(&state, server), server);
    while (state.result == IN_PLAY) {
        state.action = ask_action();
        state = receive(player_action_1(&state, server), server);
    }
    puts(state.result == WON ? "You win." : state.result == LOST ? "You lose." : "A push.");
    clnt_destroy(server);
    return 0;
}
