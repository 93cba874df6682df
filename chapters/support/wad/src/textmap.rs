//! The syntax of UDMF: blocks such as `vertex { x = 0.5; y = 8.0; }`, with C's comments.

const MOST_BYTES: usize = 64 << 20;
const MOST_FIELDS: usize = 1000;
/// No lump's name is over eight letters, so the rest of a longer one only serves a warning.
const LONGEST_NAME: usize = 64;

type Result<T> = std::result::Result<T, String>;

/// A block, or an assignment outside any: that is a block with no name and one field.
pub(crate) struct Block<'a> {
    text: &'a [u8],
    /// In lower case.
    pub(crate) kind: String,
    start: usize,
    fields: Vec<Field<'a>>,
}

#[derive(Clone, Copy)]
struct Field<'a> {
    key: &'a [u8],
    /// A string has its quotes.
    value: &'a [u8],
    start: usize,
}

pub(crate) struct Scanner<'a> {
    text: &'a [u8],
    /// Where the latest token starts and ends.
    start: usize,
    end: usize,
}

fn complain(text: &[u8], at: usize, cause: &str) -> String {
    let line = 1 + text[..at].iter().filter(|&&byte| byte == b'\n').count();
    format!("line {line} of TEXTMAP: {cause}")
}

/// Its encoding is not known, and only ASCII has a meaning.
fn printable(bytes: &[u8]) -> String {
    let letter = |&byte: &u8| if (b' '..=b'~').contains(&byte) { byte.into() } else { '?' };
    bytes.iter().take(LONGEST_NAME).map(letter).collect()
}

fn is_sign(byte: u8) -> bool {
    matches!(byte, b'{' | b'}' | b'=' | b';')
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a [u8]) -> Result<Self> {
        match text {
            _ if text.len() > MOST_BYTES => {
                Err(format!("TEXTMAP is over the limit of {} MiB", MOST_BYTES >> 20))
            }
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
                Err("TEXTMAP is in UTF-16; save it as UTF-8".into())
            }
            [0xef, 0xbb, 0xbf, text @ ..] | text => Ok(Self { text, start: 0, end: 0 }),
        }
    }

    /// `None` at the end of the text.
    pub(crate) fn block(&mut self) -> Result<Option<Block<'a>>> {
        let Some(name) = self.name(b"", "a name")? else { return Ok(None) };
        let (text, start) = (self.text, self.start);
        let mut block = Block { text, kind: String::new(), start, fields: Vec::new() };
        match self.token()? {
            b"=" => block.fields.push(self.field(name)?),
            b"{" => {
                block.kind = printable(name).to_ascii_lowercase();
                while let Some(key) = self.name(b"}", "a key or `}`")? {
                    self.expect(b"=", "`=`")?;
                    block.fields.push(self.field(key)?);
                    if block.fields.len() > MOST_FIELDS {
                        let cause =
                            format!("a block has more than the limit of {MOST_FIELDS} keys");
                        return Err(block.complain(&cause));
                    }
                }
            }
            _ => return Err(self.unexpected("`{` or `=`")),
        }
        Ok(Some(block))
    }

    /// `None` if the next token is `last`.
    fn name(&mut self, last: &[u8], wanted: &str) -> Result<Option<&'a [u8]>> {
        loop {
            match self.token()? {
                // C's habit leaves one after a block.
                b";" => {}
                token if token == last => return Ok(None),
                name @ [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => return Ok(Some(name)),
                _ => return Err(self.unexpected(wanted)),
            }
        }
    }

    /// What follows a key and its `=`.
    fn field(&mut self, key: &'a [u8]) -> Result<Field<'a>> {
        let (value, start) = (self.token()?, self.start);
        if value.first().is_none_or(|&byte| is_sign(byte)) {
            return Err(self.unexpected("a value"));
        }
        self.expect(b";", "`;`")?;
        Ok(Field { key, value, start })
    }

    fn expect(&mut self, sign: &[u8], wanted: &str) -> Result<()> {
        if self.token()? == sign { Ok(()) } else { Err(self.unexpected(wanted)) }
    }

    fn unexpected(&self, wanted: &str) -> String {
        let cause = match &self.text[self.start..self.end] {
            [] => format!("expected {wanted}, but the text ends"),
            found => format!("expected {wanted}, but found `{}`", printable(found)),
        };
        complain(self.text, self.start, &cause)
    }

    /// A sign, a string or a word. It is empty at the end of the text.
    fn token(&mut self) -> Result<&'a [u8]> {
        loop {
            let rest = &self.text[self.end..];
            let (length, counts) = match rest {
                [] => (Some(0), true),
                [..=b' ', ..] => (Some(1), false),
                [b'/', b'/', ..] => (Some(until(rest, |it| matches!(it[0], b'\n' | b'\r'))), false),
                [b'/', b'*', body @ ..] => {
                    (body.windows(2).position(|it| it == b"*/").map(|n| n + 4), false)
                }
                [b'"', ..] => (string_length(rest), true),
                [byte, ..] if is_sign(*byte) => (Some(1), true),
                _ => (Some(until(rest, ends_word)), true),
            };
            self.start = self.end;
            self.end += length
                .ok_or_else(|| complain(self.text, self.start, "a string or comment never ends"))?;
            if counts {
                return Ok(&self.text[self.start..self.end]);
            }
        }
    }
}

/// How many bytes come before the first place that `is_end`.
fn until(text: &[u8], is_end: impl Fn(&[u8]) -> bool) -> usize {
    (0..text.len()).find(|&at| is_end(&text[at..])).unwrap_or(text.len())
}

fn ends_word(rest: &[u8]) -> bool {
    is_sign(rest[0]) || matches!(rest, [..=b' ' | b'"', ..] | [b'/', b'/' | b'*', ..])
}

fn string_length(text: &[u8]) -> Option<usize> {
    let mut at = 1;
    while *text.get(at)? != b'"' {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
}

/// As in C, a whole number may be hexadecimal or octal.
fn number(value: &[u8]) -> Option<f64> {
    let text = str::from_utf8(value).ok()?;
    let whole = match value {
        [b'0', b'x' | b'X', ..] => u32::from_str_radix(&text[2..], 16).ok(),
        [b'0', ..] => u32::from_str_radix(text, 8).ok(),
        _ => None,
    };
    whole.map(f64::from).or_else(|| text.parse().ok()).filter(|number| number.is_finite())
}

impl Block<'_> {
    pub(crate) fn complain(&self, cause: &str) -> String {
        complain(self.text, self.start, cause)
    }

    /// The last value of a key, in either case.
    fn get<T>(&self, key: &str, wanted: &str, read: fn(&[u8]) -> Option<T>) -> Result<Option<T>> {
        let found = self.fields.iter().rfind(|it| it.key.eq_ignore_ascii_case(key.as_bytes()));
        let Some(&Field { value, start, .. }) = found else { return Ok(None) };
        read(value).map(Some).ok_or_else(|| {
            let cause = format!("{key} must be {wanted}, and is `{}`", printable(value));
            complain(self.text, start, &cause)
        })
    }

    pub(crate) fn number(&self, key: &str, default: f64) -> Result<f64> {
        Ok(self.get(key, "a number", number)?.unwrap_or(default))
    }

    /// A number that has no default.
    pub(crate) fn needed(&self, key: &str) -> Result<f64> {
        let found = self.get(key, "a number", number)?;
        found.ok_or_else(|| self.complain(&format!("this {} has no {key}", self.kind)))
    }

    pub(crate) fn integer(&self, key: &str) -> Result<i32> {
        Ok(self.number(key, 0.0)? as i32)
    }

    pub(crate) fn flag(&self, key: &str) -> Result<bool> {
        let read = |value: &[u8]| {
            let is = |word: &[u8]| value.eq_ignore_ascii_case(word);
            (is(b"true") || is(b"false")).then(|| is(b"true"))
        };
        Ok(self.get(key, "true or false", read)?.unwrap_or(false))
    }

    /// A string, in upper case.
    pub(crate) fn name(&self, key: &str) -> Result<Option<String>> {
        self.get(key, "a name in quotes", |value| {
            Some(printable(value.strip_prefix(b"\"")?.strip_suffix(b"\"")?).to_ascii_uppercase())
        })
    }

    /// Whether a key that starts so is true, or has a number other than this one.
    pub(crate) fn departs(&self, prefix: &str, usual: f64) -> bool {
        self.fields.iter().any(|&Field { key, value, .. }| {
            key.get(..prefix.len()).is_some_and(|it| it.eq_ignore_ascii_case(prefix.as_bytes()))
                && number(value).map_or(value.eq_ignore_ascii_case(b"true"), |it| it != usual)
        })
    }
}
