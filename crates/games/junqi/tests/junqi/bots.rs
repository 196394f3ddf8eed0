use qipai_junqi::{Junqi, SelfPlay};
use qipai_parts::suite::{TrainingPins, check_training};

/// The pinned checkpoint is byte for byte that of release 0.1.0, so this also shows that its checkpoints resume.
#[test]
fn training_passes_the_shared_suite() {
    check_training::<Junqi, SelfPlay>(&TrainingPins {
        command: "qipai train junqi --rounds 6000 --seed 1",
        shipped: 0x313e_355c_4c77_595c,
        checkpoint: 0x81e0_52a4_119d_5b69,
        trained: 0x8db2_0ca8_68cb_dd9a,
    });
}
