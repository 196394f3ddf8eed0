//! What a server must do for the game to be fair, given a protocol that trusts the client.

use super::*;

const FIRST_CARDS: std::ops::Range<usize> = PLAYER..PLAYER + 2 * CARD;

#[test]
fn forged_hands_are_ignored() {
    on_both(|mut peer| {
        let forged = |decks, action| [&[decks, action][..], &[11; 551]].concat();
        let dealt = peer.call(1, DEAL, &forged(2, 99)).unwrap();
        assert_eq!([dealt[0], dealt[PLAYER_COUNT], dealt[RESULT]], [2, 2, 0]);
        let stood = peer.call(2, ACT, &forged(99, STAND)).unwrap();
        assert_eq!((stood[0], &stood[PLAYER..DEALER + CARD]), (2, &dealt[PLAYER..DEALER + CARD]));
    });
}

#[test]
fn the_hole_card_is_sent_only_when_the_round_ends() {
    on_both(|mut peer| {
        let mut xids = 0..;
        for _ in 0..50 {
            let mut now = peer.call(xids.next().unwrap(), DEAL, &state(6, 0)).unwrap();
            while now[RESULT] == 0 {
                assert!(now[DEALER_COUNT] == 1 && now[DEALER] >= 2);
                assert!(now[DEALER + CARD..DEALER_COUNT].iter().all(|&word| word == 0));
                now = peer.call(xids.next().unwrap(), ACT, &state(6, HIT)).unwrap();
            }
            assert!(now[DEALER_COUNT] >= 2 && now[DEALER + CARD] >= 2);
        }
    });
}

#[test]
fn each_peer_has_its_own_round_even_under_the_same_xids() {
    let server = serve(Limits::default());
    let mut peers: Vec<Peer> = TRANSPORTS.repeat(4).into_iter().map(|by| Peer::new(server, by)).collect();
    let deals: Vec<_> = peers.iter_mut().map(|peer| peer.call(1, DEAL, &state(6, 0)).unwrap()).collect();
    assert!(deals.iter().any(|dealt| *dealt != deals[0]));
    for transport in TRANSPORTS {
        assert_eq!(Peer::new(server, transport).call(2, ACT, &deals[0]), Err(GARBAGE_ARGS));
    }
    for (peer, dealt) in peers.iter_mut().zip(deals) {
        assert_eq!(peer.call(2, ACT, &state(6, STAND)).unwrap()[FIRST_CARDS], dealt[FIRST_CARDS]);
    }
}

#[test]
fn a_resent_call_draws_once() {
    on_both(|mut peer| {
        for xid in (0..90).step_by(3) {
            let dealt = peer.call(xid, DEAL, &state(6, 0));
            let hit = peer.call(xid + 1, ACT, &state(6, HIT));
            assert_eq!(peer.call(xid + 1, ACT, &state(6, HIT)), hit);
            assert_eq!(peer.call(xid, DEAL, &state(6, 0)), dealt);
            if hit.unwrap()[RESULT] == 0 {
                assert_eq!(peer.call(xid + 2, ACT, &state(6, STAND)).unwrap()[PLAYER_COUNT], 3);
            }
        }
    });
}

#[test]
fn bad_input_is_garbage_and_leaves_the_round_as_it_was() {
    on_both(|mut peer| {
        assert_eq!(peer.call(1, ACT, &state(6, HIT)), Err(GARBAGE_ARGS));
        let dealt = peer.call(2, DEAL, &state(8, 0)).unwrap();
        for (procedure, decks, action) in
            [(DEAL, 0, 0), (DEAL, 9, 0), (DEAL, !0, 0), (ACT, 6, 2), (ACT, 6, !0)]
        {
            assert_eq!(peer.call(3, procedure, &state(decks, action)), Err(GARBAGE_ARGS));
        }
        assert_eq!(peer.call(4, ACT, &state(8, STAND)).unwrap()[PLAYER..DEALER], dealt[PLAYER..DEALER]);
        assert_eq!(peer.call(5, ACT, &state(8, HIT)), Err(GARBAGE_ARGS));
    });
}
