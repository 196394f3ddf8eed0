//! The files of one training: its weights, and the checkpoint that it resumes from.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use qipai_engine::{Message, message};
use qipai_parts::{Trainer, WeightsHeader};

use crate::disk::{io_problem, private_file, replace_with};

/// The paths of a training, which stay locked until this is dropped, so that two trainings never share them.
pub struct WeightsFiles {
    pub weights: PathBuf,
    checkpoint: PathBuf,
    _lock: File,
}

/// What lies at the path of the weights.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StoredWeights {
    Absent,
    /// `qipai train` wrote them.
    Trained,
    /// Another program wrote them, and the bot named `trained` can play by them.
    Imported,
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

    /// Reads the weights to the end, and fails if the bot named `trained` could not play by them.
    pub fn check_weights<T: Trainer>(&self) -> Result<StoredWeights, Message> {
        Ok(match read_if_present(&self.weights, |file| T::check_weights(file))? {
            None => StoredWeights::Absent,
            Some(Some(_header)) => StoredWeights::Trained,
            Some(None) => StoredWeights::Imported,
        })
    }

    /// Reads the training that was stopped, if there is one.
    pub fn read_checkpoint<T: Trainer>(&self) -> Result<Option<(WeightsHeader, T)>, Message> {
        read_if_present(&self.checkpoint, |file| {
            let header = T::FORMAT.read_header(file)?;
            let trainer = T::read_checkpoint(&header, file)?;
            Ok((WeightsHeader { version: T::FORMAT.version, ..header }, trainer))
        })
    }

    /// Overwrites both files without looking, so the caller must first have learnt what would be lost, from
    /// `check_weights` and `read_checkpoint`. After the last round the checkpoint is deleted instead.
    pub fn save<T: Trainer>(&self, header: &WeightsHeader, trainer: &T) -> Result<(), Message> {
        let is_finished = header.done >= header.rounds;
        if !is_finished {
            replace_with(&self.checkpoint, |out| {
                header.write(out)?;
                trainer.write_checkpoint(out)
            })?;
        }
        replace_with(&self.weights, |out| trainer.write_weights(header, out))?;
        tracing::info!(path = %self.weights.display(), round = header.done, "saved the weights");
        if is_finished
            && let Err(error) = fs::remove_file(&self.checkpoint)
            && error.kind() != io::ErrorKind::NotFound
        {
            tracing::warn!(path = %self.checkpoint.display(), %error, "could not delete a finished checkpoint");
        }
        Ok(())
    }
}

/// An empty file holds nothing to lose, and counts as absent.
fn read_if_present<V>(
    path: &Path,
    read: impl FnOnce(&mut BufReader<File>) -> Result<V, Message>,
) -> Result<Option<V>, Message> {
    let mut file = match File::open(path) {
        Ok(file) => BufReader::new(file),
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(io_problem(path, &error)),
    };
    if file.fill_buf().map_err(|error| io_problem(path, &error))?.is_empty() {
        return Ok(None);
    }
    read(&mut file).map(Some).map_err(|problem| problem.in_file(path))
}
