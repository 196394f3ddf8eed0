//! The files of one training: its weights, and the checkpoint that it goes on from.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use qipai_engine::{Message, message};
use qipai_parts::{Trainer, WeightsHeader};

use crate::disk::replace_with;
use crate::{io_problem, private_file};

/// Locked until it is dropped, so that two trainings never write over each other.
pub struct WeightsFiles {
    pub weights: PathBuf,
    checkpoint: PathBuf,
    _lock: File,
}

impl WeightsFiles {
    pub fn lock(weights: &Path) -> Result<WeightsFiles, Message> {
        let path = weights.with_added_extension("lock");
        let lock = private_file(&path)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => {
                message!("another qipai is training these weights", "另一个 qipai 正在训练这份权重")
                    .in_file(weights)
            }
            TryLockError::Error(error) => io_problem(&path, &error),
        })?;
        Ok(WeightsFiles {
            weights: weights.into(),
            checkpoint: weights.with_added_extension("checkpoint"),
            _lock: lock,
        })
    }

    /// The training that was stopped, if there is one.
    pub fn resume<T: Trainer>(&self) -> Result<Option<(WeightsHeader, T)>, Message> {
        let mut file = match File::open(&self.checkpoint) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            file => BufReader::new(file.map_err(|error| io_problem(&self.checkpoint, &error))?),
        };
        let read = WeightsHeader::read::<T>(&mut file).and_then(|heading| {
            let training = T::read_checkpoint(heading.seed, &mut file);
            Ok(Some((heading, training.map_err(|error| WeightsHeader::damage(&error))?)))
        });
        read.map_err(|problem| problem.in_file(&self.checkpoint))
    }

    /// The checkpoint is kept only until the last round.
    pub fn save<T: Trainer>(&self, heading: &WeightsHeader, training: &T) -> Result<(), Message> {
        let is_finished = heading.done >= heading.rounds;
        if !is_finished {
            replace_with(&self.checkpoint, |out| {
                heading.write(out).and_then(|()| training.write_checkpoint(out))
            })?;
        }
        replace_with(&self.weights, |out| heading.write(out).and_then(|()| training.write_weights(out)))?;
        if is_finished {
            let _ = fs::remove_file(&self.checkpoint);
        }
        Ok(())
    }
}
