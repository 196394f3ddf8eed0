use qipai_engine::suite;
use qipai_junqi::Junqi;

#[test]
fn the_coach_passes_the_shared_suite() {
    suite::check_coach::<Junqi>(&["quiet=8"], 1, 5);
    suite::check_coach::<Junqi>(&["preset=4gj", "quiet=8"], 1, 10);
    suite::check_coach::<Junqi>(&["seats=2", "visibility=open"], 1, 40);
}
