# Debian and Ubuntu: apt install build-essential rpcsvc-proto libtirpc-dev
CFLAGS ?= -O2 -Wall -Wextra

# Linux keeps ONC RPC in libtirpc; macOS and the BSDs have it in libc.
ifeq ($(shell uname),Linux)
CPPFLAGS += -I/usr/include/tirpc
LDLIBS += -ltirpc
endif

STUBS = blackjack_clnt.o blackjack_xdr.o

client: client.o $(STUBS)
client.o $(STUBS): blackjack.h

# rpcgen's code is not ours to tidy.
$(STUBS): override CFLAGS += -w

# rpcgen refuses to overwrite a file.
blackjack.h: blackjack.x
	rm -f $@ && rpcgen -h -o $@ $<
blackjack_clnt.c: blackjack.x
	rm -f $@ && rpcgen -l -o $@ $<
blackjack_xdr.c: blackjack.x
	rm -f $@ && rpcgen -c -o $@ $<

.PHONY: clean
clean:
	rm -f client *.o blackjack.h $(STUBS:.o=.c)
