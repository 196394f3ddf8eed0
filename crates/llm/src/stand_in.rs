//! A scripted provider on loopback, for tests. It writes raw bytes, so that it can misbehave.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::{Value, json};

#[derive(Clone, Debug)]
pub struct Request {
    /// The request line and the headers, in lower case.
    pub head: String,
    pub body: Value,
}

#[derive(Clone, Debug)]
pub enum Answer {
    /// A status, header lines that each end in CRLF, and a body.
    Http(u16, String, String),
    /// Starts a reply, then sends nothing but blank lines.
    Trickle,
    HangUp,
    /// Waits first, without holding up other requests.
    After(Duration, Box<Answer>),
}

impl Answer {
    pub fn json(status: u16, body: &Value) -> Answer {
        Answer::Http(status, String::new(), body.to_string())
    }

    /// A chat completion.
    pub fn message(message: &Value, finish_reason: &str) -> Answer {
        let choice = json!({"message": message, "finish_reason": finish_reason});
        Answer::json(
            200,
            &json!({"choices": [choice], "usage": {"prompt_tokens": 100, "completion_tokens": 7}}),
        )
    }

    pub fn text(text: &str) -> Answer {
        Answer::message(&json!({ "content": text }), "stop")
    }

    /// The first of the moves that a request in the `choice` style lists.
    pub fn first_choice(request: &Request) -> Answer {
        let schema = &request.body["response_format"]["json_schema"]["schema"];
        Answer::text(&json!({"move": schema["properties"]["move"]["enum"][0]}).to_string())
    }
}

pub struct StandIn {
    pub url: String,
    requests: Arc<Mutex<Vec<Request>>>,
}

impl StandIn {
    /// Serves until the test ends. `script` gets each request and the number that came before it.
    pub fn start(script: impl Fn(&Request, usize) -> Answer + Send + Sync + 'static) -> StandIn {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let requests = Arc::<Mutex<Vec<Request>>>::default();
        let log = Arc::clone(&requests);
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let Ok(request) = read(&stream) else { continue };
                let answer = script(&request, log.lock().unwrap().len());
                log.lock().unwrap().push(request);
                std::thread::spawn(move || write(&stream, &answer));
            }
        });
        StandIn { url, requests }
    }

    /// Gives these answers in order, and the last one from then on.
    pub fn scripted(answers: Vec<Answer>) -> StandIn {
        StandIn::start(move |_, count| answers[count.min(answers.len() - 1)].clone())
    }

    pub fn requests(&self) -> Vec<Request> {
        self.requests.lock().unwrap().clone()
    }
}

fn read(mut stream: &TcpStream) -> io::Result<Request> {
    let mut reader = BufReader::new(stream);
    let mut head = String::new();
    if reader.fill_buf()?.first() != Some(&b'P') {
        stream.write_all(b"HTTP/1.1 400 Bad Request\r\n\r\n")?;
        return Err(io::ErrorKind::InvalidData.into());
    }
    while reader.read_line(&mut head)? > 2 {}
    head.make_ascii_lowercase();
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    Ok(Request { head, body: serde_json::from_reader(reader.take(length.unwrap_or(0)))? })
}

fn write(mut stream: &TcpStream, answer: &Answer) -> io::Result<()> {
    match answer {
        Answer::Http(status, headers, body) => {
            let length = body.len();
            write!(
                stream,
                "HTTP/1.1 {status} -\r\n{headers}connection: close\r\ncontent-length: {length}\r\n\r\n{body}"
            )
        }
        Answer::Trickle => {
            stream.write_all(b"HTTP/1.1 200 OK\r\nconnection: close\r\n\r\n")?;
            loop {
                stream.write_all(b"\n")?;
                std::thread::sleep(Duration::from_millis(20));
            }
        }
        Answer::HangUp => Ok(()),
        Answer::After(pause, answer) => {
            std::thread::sleep(*pause);
            write(stream, answer)
        }
    }
}
