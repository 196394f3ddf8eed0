//! Where releases are published: a folder on a web server, with `release.json` in it.

use std::io::{Read, Write};
use std::net::IpAddr;
use std::time::Duration;

use qipai_engine::{Message, excerpt, message};
use reqwest::Url;
use reqwest::redirect::Policy;

use crate::release::{Release, VERSION};

const MAX_REDIRECTS: usize = 10;
const MAX_LISTING_BYTES: u64 = 1 << 20;
/// How long to wait for the response, and then for each read of its body.
const TIMEOUT: Duration = Duration::from_secs(20);

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    /// Where the files are fetched from. It ends in a slash.
    folder: Url,
    page: Url,
}

impl Source {
    /// A folder's address, or a GitHub repository as its address or as `OWNER/NAME`.
    pub fn parse(text: &str) -> Result<Source, Message> {
        let text = text.trim().trim_end_matches("/release.json").trim_end_matches('/');
        // A GitHub owner's name has no dot or colon, which tells it from a host.
        let is_repository = text
            .split_once('/')
            .is_some_and(|(owner, name)| !owner.contains(['.', ':']) && !name.contains('/'));
        let address = if text.contains("://") {
            format!("{text}/")
        } else if is_repository {
            format!("https://github.com/{text}/")
        } else {
            format!("https://{text}/")
        };
        // Errors and logs print the address, so it must have no part that could hold a secret.
        let is_plain = |url: &Url| {
            url.username().is_empty() && url.password().or(url.query()).or(url.fragment()).is_none()
        };
        let url = Url::parse(&address).ok().filter(|url| is_safe(url) && is_plain(url)).ok_or_else(|| {
            message!(
                "a release source is OWNER/NAME on GitHub, or a folder's https:// address with no password or query",
                "发布源应是 GitHub 上的 用户名/仓库名，或某个目录的 https:// 地址（不带密码和查询参数）"
            )
        })?;
        let segments: Vec<&str> = url.path().split('/').filter(|step| !step.is_empty()).collect();
        match (url.host_str(), &segments[..]) {
            (
                Some("github.com"),
                [owner, name] | [owner, name, "releases"] | [owner, name, "releases", "latest"],
            ) => {
                let page = format!("/{owner}/{}/releases/latest", name.trim_end_matches(".git"));
                let at = |path: &str| url.join(path).map_err(Message::system);
                Ok(Source { folder: at(&format!("{page}/download/"))?, page: at(&page)? })
            }
            _ => Ok(Source { folder: url.clone(), page: url }),
        }
    }

    /// The address at which a person would look for releases.
    pub fn page(&self) -> &str {
        self.page.as_str()
    }

    pub(crate) fn address(&self, file: &str) -> String {
        format!("{}{file}", self.folder)
    }

    /// Fetches the latest release, blocking until the source answers.
    pub fn latest(&self) -> Result<Release, Message> {
        let mut listing = Vec::new();
        self.fetch("release.json", MAX_LISTING_BYTES, &mut listing)?;
        Release::read(&listing).map_err(|problem| problem.at(&Message::raw(self.address("release.json"))))
    }

    pub(crate) fn fetch(&self, file: &str, max_bytes: u64, into: &mut impl Write) -> Result<(), Message> {
        let address = self.address(file);
        tracing::debug!(%address, "fetching from the release source");
        let failed = |error: &(dyn std::error::Error + 'static)| {
            let innermost = std::iter::successors(Some(error), |error| error.source()).last();
            let cause = excerpt(&innermost.unwrap_or(error).to_string(), 200);
            message!("cannot fetch {address}: {cause}", "无法获取 {address}：{cause}")
        };
        let response =
            self.client().and_then(|http| http.get(&address).send()).map_err(|error| failed(&error))?;
        let status = response.status();
        if !status.is_success() {
            return Err(message!("{address} answers {status}", "{address} 返回 {status}"));
        }
        let max_mib = max_bytes >> 20;
        let too_long = || message!("{address} is over {max_mib} MiB long", "{address} 超过了 {max_mib} MiB");
        if response.content_length().is_some_and(|length| length > max_bytes) {
            return Err(too_long());
        }
        // The length may be missing or false, so the copy has its own limit.
        let copied =
            std::io::copy(&mut response.take(max_bytes + 1), into).map_err(|error| failed(&error))?;
        if copied > max_bytes {
            return Err(too_long());
        }
        Ok(())
    }

    fn client(&self) -> reqwest::Result<reqwest::blocking::Client> {
        // rustls needs a cryptography provider for the whole process. Installing one fails only if there is one.
        #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but needs no long C build")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let is_source_local = is_local(&self.folder);
        let redirects = Policy::custom(move |next| match next.url() {
            _ if next.previous().len() > MAX_REDIRECTS => next.error("too many redirects"),
            url if url.scheme() == "https" || is_source_local && is_local(url) => next.follow(),
            _ => next.error("it redirects to an address that is not https"),
        });
        let mut builder = reqwest::blocking::Client::builder()
            .user_agent(format!("qipai/{VERSION}"))
            .redirect(redirects)
            .timeout(TIMEOUT);
        if is_source_local {
            builder = builder.no_proxy();
        }
        // Plain HTTP means a local server. Loading no root certificates lets a machine that has none reach it.
        if self.folder.scheme() == "http" {
            builder = builder.tls_certs_only([]);
        }
        builder.build()
    }
}

/// The checksums come from the source too, so they prove nothing unless nobody can answer in its place. That
/// takes HTTPS, or this machine.
fn is_safe(url: &Url) -> bool {
    url.scheme() == "https" || url.scheme() == "http" && is_local(url)
}

fn is_local(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_source_is_read_however_it_is_typed() {
        let on_github = "https://github.com/ann/qipai/releases/latest/download/x";
        for (typed, file) in [
            (" ann/qipai ", on_github),
            ("github.com/ann/qipai", on_github),
            ("https://GitHub.com/ann/qipai.git", on_github),
            ("https://github.com/ann/qipai/releases/", on_github),
            ("cards.example/qipai", "https://cards.example/qipai/x"),
            ("https://cards.example/qipai/release.json", "https://cards.example/qipai/x"),
            ("http://127.0.0.1:81", "http://127.0.0.1:81/x"),
        ] {
            assert_eq!(Source::parse(typed).unwrap().address("x"), file);
        }
    }

    #[test]
    fn an_open_or_secret_address_is_refused_unquoted() {
        for typed in [
            "",
            "http://cards.example",
            "file:///tmp",
            "https://a:hunter2@cards.example",
            "https://cards.example?hunter2",
        ] {
            assert!(!Source::parse(typed).unwrap_err().to_string().contains("hunter2"), "{typed}");
        }
    }
}
