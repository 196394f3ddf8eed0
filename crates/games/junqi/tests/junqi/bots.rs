use qipai_junqi::{Junqi, SelfPlay};
use qipai_parts::suite::{TrainingPins, check_training};

#[test]
fn training_passes_the_shared_suite() {
    check_training::<Junqi, SelfPlay>(&TrainingPins {
        command: "qipai train junqi --rounds 9000 --seed 1",
        shipped: 0x7950_98ef_2f67_630d,
        checkpoint: 0xc8e2_7623_296e_dea3,
        trained: 0x485a_7fbe_732d_6878,
    });
}
