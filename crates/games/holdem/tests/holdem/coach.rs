use qipai_engine::suite;
use qipai_holdem::Holdem;

use crate::TABLES;

#[test]
fn the_coach_passes_the_shared_suite() {
    TABLES.iter().for_each(|rules| suite::check_coach::<Holdem>(rules, 12, 5));
}
