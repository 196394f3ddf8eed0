//! The reasons why stored parameters can be refused, and their wording.

use std::io;

use qipai_engine::{Message, excerpt, message};

/// The most characters that a message quotes of a name from the file.
const MAX_QUOTED: usize = 60;

/// Why parameters could not be loaded. Where a variant holds a name, it is the tensor's.
#[derive(Debug)]
pub enum LoadError {
    Io(io::Error),
    Truncated,
    Damaged,
    Missing(String),
    /// The file holds a tensor that the network lacks, so it was made for another network.
    Unexpected(String),
    WrongShape {
        name: String,
        found: Vec<usize>,
        expected: Vec<usize>,
    },
    WrongDtype {
        name: String,
        found: String,
    },
    /// A value is NaN, infinite, or so large that the network's sums could overflow.
    BadValue {
        name: String,
        value: f32,
    },
    /// The metadata names an activation function that qipai lacks.
    UnknownActivation(String),
}

impl From<io::Error> for LoadError {
    fn from(error: io::Error) -> LoadError {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => LoadError::Truncated,
            _ => LoadError::Io(error),
        }
    }
}

impl From<LoadError> for Message {
    fn from(error: LoadError) -> Message {
        match error {
            LoadError::Io(error) => Message::io(&error),
            LoadError::Truncated => message!("the file is cut short", "文件不完整"),
            LoadError::Damaged => message!("the file is damaged", "文件已损坏"),
            LoadError::Missing(name) => message!("the tensor `{name}` is missing", "缺少张量 `{name}`"),
            LoadError::Unexpected(name) => {
                let name = excerpt(&name, MAX_QUOTED);
                message!("the network has no tensor `{name}`", "网络中没有张量 `{name}`")
            }
            LoadError::WrongShape { name, found, expected } => {
                let found = format!("{found:?}");
                let found = excerpt(&found, MAX_QUOTED);
                message!(
                    "the tensor `{name}` has the shape {found}, but the network needs {expected:?}",
                    "张量 `{name}` 的形状是 {found}，但网络需要 {expected:?}"
                )
            }
            LoadError::WrongDtype { name, found } => message!(
                "the tensor `{name}` is {found}; save it as F32",
                "张量 `{name}` 的类型是 {found}，请保存为 F32"
            ),
            LoadError::UnknownActivation(name) => {
                let name = excerpt(&name, MAX_QUOTED);
                message!(
                    "the activation is `relu` or `tanh`, not `{name}`",
                    "激活函数应为 `relu` 或 `tanh`，而不是 `{name}`"
                )
            }
            LoadError::BadValue { name, value } => message!(
                "the tensor `{name}` holds {value:e}, which is not a usable weight",
                "张量 `{name}` 含有 {value:e}，不能用作权重"
            ),
        }
    }
}
