//! Serves the site to this machine alone, and tells open pages when to reload.

use anyhow::{Context, Result};
use percent_encoding::percent_decode_str;
use std::io::Cursor;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use tiny_http::{Header, Response};

/// Added to each page as it is served, with the build's number in the place of `BUILD`.
const RELOAD: &str = "<script>setInterval(() => document.hidden || fetch('/.build')
    .then(reply => reply.text()).then(build => build === 'BUILD' || location.reload(), () => {}),
    1000)</script></body>";

#[derive(Clone, Copy)]
struct Build {
    number: u64,
    /// What the site still lacks, in words for the foot of each page.
    news: Option<&'static str>,
}

pub(super) struct Server {
    address: SocketAddr,
    build: Arc<Mutex<Build>>,
}

impl Server {
    /// Takes any free port if it cannot have `port`.
    pub(super) fn start(site: PathBuf, port: u16) -> Result<Self> {
        let listen = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener = listen(port).or_else(|_| listen(0)).context("cannot open a port")?;
        let address = listener.local_addr()?;
        let http = tiny_http::Server::from_listener(listener, None);
        let http = http.map_err(anyhow::Error::from_boxed)?;

        // Numbered apart from an earlier server's builds, so that a page left open reloads.
        let build =
            Arc::new(Mutex::new(Build { number: u64::from(std::process::id()) << 20, news: None }));
        let latest = Arc::clone(&build);
        std::thread::spawn(move || {
            for request in http.incoming_requests() {
                let build = *latest.lock().expect("nothing panics with it");
                let response = respond(&site, request.url(), build);
                // A browser may hang up at any time.
                let _ = request.respond(response.with_header(header("Cache-Control", "no-store")));
            }
        });
        Ok(Self { address, build })
    }

    pub(super) fn address(&self) -> SocketAddr {
        self.address
    }

    /// From now on, they show `news` at their foot.
    pub(super) fn reload_pages(&self, news: Option<&'static str>) {
        let mut build = self.build.lock().expect("nothing panics with it");
        *build = Build { number: build.number + 1, news };
    }
}

fn respond(site: &Path, url: &str, build: Build) -> Response<Cursor<Vec<u8>>> {
    if url == "/.build" {
        return Response::from_string(build.number.to_string());
    }
    let Some((path, mut bytes)) = find(site, url) else {
        return Response::from_string("The book has no such page.").with_status_code(404);
    };
    let kind = mime_guess::from_path(path).first_or_octet_stream();
    if kind == "text/html" {
        let news =
            build.news.map(|news| format!("<p class=\"building\" role=\"status\">{news}</p>"));
        let script = news.unwrap_or_default() + &RELOAD.replace("BUILD", &build.number.to_string());
        bytes = String::from_utf8_lossy(&bytes).replacen("</body>", &script, 1).into_bytes();
    }
    Response::from_data(bytes).with_header(header("Content-Type", kind.as_ref()))
}

/// The file that `url` names and its contents, if it lies within the site.
fn find(site: &Path, url: &str) -> Option<(PathBuf, Vec<u8>)> {
    let path = percent_decode_str(url.split('?').next()?).decode_utf8().ok()?;
    let path = if path == "/" { "index.html" } else { path.trim_start_matches('/') };
    let plain = |part| matches!(part, std::path::Component::Normal(_));
    let path = Path::new(path).components().all(plain).then(|| site.join(path))?;
    std::fs::read(&path).ok().map(|bytes| (path, bytes))
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("both are ASCII")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::book::site::write;
    use std::io::{Read, Write};
    use std::net::TcpStream;

    fn get(server: &Server, url: &str) -> String {
        let mut stream = TcpStream::connect(server.address()).unwrap();
        write!(stream, "GET {url} HTTP/1.0\r\n\r\n").unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply
    }

    #[test]
    fn serves_its_own_folder_and_nothing_beside_it() {
        let folder = tempfile::tempdir().unwrap();
        let private = folder.path().join("private.txt");
        write(&private, "private").unwrap();
        write(&folder.path().join("site/a b.css"), "public").unwrap();
        let server = Server::start(folder.path().join("site"), 0).unwrap();

        let reply = get(&server, "/a%20b.css?v=1");
        assert!(reply.contains("text/css") && reply.ends_with("public"), "{reply}");
        let absolute = format!("/{}", private.display());
        for url in ["/../private.txt", "/%2e%2e%2fprivate.txt", &absolute, "/missing.html"] {
            assert!(get(&server, url).contains(" 404 "), "{url}");
        }
    }

    #[test]
    fn moves_off_a_taken_port_and_stays_on_loopback() {
        let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let port = taken.local_addr().unwrap().port();
        let address = Server::start(PathBuf::new(), port).unwrap().address();
        assert!(address.ip().is_loopback() && address.port() != port);
    }

    #[test]
    fn a_page_can_tell_that_it_is_out_of_date() {
        let folder = tempfile::tempdir().unwrap();
        write(&folder.path().join("index.html"), "<body></body>").unwrap();
        let server = Server::start(folder.path().to_owned(), 0).unwrap();
        let page = get(&server, "/");
        let build = || format!("'{}'", get(&server, "/.build").lines().last().unwrap());
        assert!(page.contains(&build()));
        server.reload_pages(Some("Still drawing."));
        assert!(!page.contains(&build()));
        assert!(get(&server, "/").contains(">Still drawing.</p>"));
        server.reload_pages(None);
        assert!(!get(&server, "/").contains("Still drawing."));
    }
}
