//! Files of weights and checkpoints, which come in two containers.
//!
//! A raw file is a line of JSON, the [`WeightsHeader`], and then little-endian numbers in the game's own order. A
//! `safetensors` file names its tensors, and holds the header in its metadata unless another program made it.

use std::io::{self, BufRead, Read, Write};

use qipai_engine::{Message, excerpt, message};
use qipai_nn::{LoadError, Module, Precision, TensorFile, read_raw, write_safetensors};
use serde::{Deserialize, Serialize};

const MAX_HEADER_BYTES: u64 = 1024;

/// Says whose weights a file holds, and which training made them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WeightsHeader {
    #[serde(rename = "weights")]
    pub game: String,
    pub version: u32,
    /// The command that makes this file again.
    pub command: String,
    pub seed: u64,
    pub rounds: u64,
    /// How many of the rounds have been run.
    pub done: u64,
}

impl WeightsHeader {
    /// Writes the first line of a raw file.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", serde_json::to_string(self)?)
    }

    /// Writes a whole `safetensors` file, with this header as its metadata.
    pub fn write_net(&self, net: &impl Module, precision: Precision, out: &mut impl Write) -> io::Result<()> {
        write_safetensors(net, precision, &serde_json::to_string(self)?, out)
    }
}

/// Where to read the numbers of a file whose header has been accepted.
pub enum WeightsSource<'a> {
    Raw(&'a mut dyn BufRead),
    Tensors(&'a TensorFile<'a>),
}

impl WeightsSource<'_> {
    /// Whether this is a `safetensors` file without that tensor.
    pub fn lacks(&self, name: &str) -> bool {
        matches!(self, WeightsSource::Tensors(tensors) if tensors.contents().iter().all(|&(other, _)| other != name))
    }

    /// A raw file does not say its precision, so the caller does.
    pub fn fill(self, net: &mut impl Module, raw_precision: Precision) -> Result<(), LoadError> {
        match self {
            WeightsSource::Raw(mut file) => read_raw(net, raw_precision, &mut file),
            WeightsSource::Tensors(tensors) => tensors.load(net),
        }
    }
}

/// The files that one game's network can be read from.
#[derive(Clone, Copy)]
pub struct WeightsFormat {
    pub game: &'static str,
    /// Raise it when the network's shape or inputs change, and migrate the files of each earlier version.
    pub version: u32,
}

impl WeightsFormat {
    /// The header of a training that has not begun.
    pub fn header(self, seed: u64, rounds: u64) -> WeightsHeader {
        let command = format!("qipai train {} --rounds {rounds} --seed {seed}", self.game);
        WeightsHeader { game: self.game.into(), version: self.version, command, seed, rounds, done: 0 }
    }

    /// Reads the first line of a raw file.
    pub fn read_header(self, file: &mut dyn BufRead) -> Result<WeightsHeader, Message> {
        let mut line = Vec::new();
        file.take(MAX_HEADER_BYTES).read_until(b'\n', &mut line).map_err(|error| Message::io(&error))?;
        self.parse_header(&line)
    }

    /// Checks the header of a file in either container, and has `load` read the numbers of that version. A file
    /// without a header is of the latest.
    pub fn read(
        self,
        file: &mut dyn BufRead,
        load: impl FnOnce(WeightsSource<'_>, u32) -> Result<(), LoadError>,
    ) -> Result<Option<WeightsHeader>, Message> {
        if !TensorFile::is_start(file.fill_buf().map_err(|error| Message::io(&error))?) {
            let header = self.read_header(file)?;
            load(WeightsSource::Raw(file), header.version)?;
            return Ok(Some(header));
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).map_err(|error| Message::io(&error))?;
        let tensors = TensorFile::parse(&bytes)?;
        let header = tensors.metadata().map(|json| self.parse_header(json.as_bytes())).transpose()?;
        load(
            WeightsSource::Tensors(&tensors),
            header.as_ref().map_or(self.version, |header| header.version),
        )?;
        Ok(header)
    }

    /// Looks at the game and the version first, since another version's header may have other fields.
    fn parse_header(self, json: &[u8]) -> Result<WeightsHeader, Message> {
        let fields: serde_json::Value = serde_json::from_slice(json).unwrap_or_default();
        let wanted = self.game;
        if let Some(game) = fields["weights"].as_str().filter(|&game| game != wanted) {
            let game = excerpt(game, 40);
            return Err(message!(
                "these weights are for {game}, not {wanted}",
                "这是 {game} 的权重，不是 {wanted} 的"
            ));
        }
        match fields["version"].as_u64() {
            Some(version) if version > self.version.into() => Err(message!(
                "a newer qipai wrote this file; update to read it",
                "这个文件来自更新的 qipai，请升级后再读取"
            )),
            _ => {
                WeightsHeader::deserialize(fields).ok().filter(|header| header.version > 0).ok_or_else(|| {
                    message!("this is not a file that `qipai train` wrote", "这不是 `qipai train` 生成的文件")
                })
            }
        }
    }
}
