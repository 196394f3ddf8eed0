//! The games whose bots learn.

use qipai_engine::{Message, Training, message};

use crate::game_info;

/// Work that is written once for every learner.
pub trait Lessons {
    type Output;

    fn run<T: Training>(self) -> Self::Output;
}

/// Runs `job` for the learner of the game with this id or Chinese name.
pub fn with_training<J: Lessons>(name: &str, job: J) -> Result<J::Output, Message> {
    match game_info(name)?.id {
        qipai_doudizhu::SelfPlay::GAME => Ok(job.run::<qipai_doudizhu::SelfPlay>()),
        qipai_junqi::SelfPlay::GAME => Ok(job.run::<qipai_junqi::SelfPlay>()),
        qipai_twenty48::SelfPlay::GAME => Ok(job.run::<qipai_twenty48::SelfPlay>()),
        game => Err(message!(
            "the bots of {game} have no weights to train; try 2048, doudizhu or junqi",
            "{game} 的机器人没有需要训练的权重，可选：2048、doudizhu 或 junqi"
        )),
    }
}
