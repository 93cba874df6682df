//! One statement: a keyword, then numbers or a name.

use std::borrow::Cow;

use crate::report::{Error, Place, Warnings, quoted};

/// Statements that end in a name.
pub(crate) const NAMING: [&str; 7] =
    ["mtllib", "usemtl", "newmtl", "map_kd", "map_d", "map_bump", "norm"];

pub(crate) struct Statement<'a> {
    pub(crate) place: Place<'a>,
    text: Cow<'a, str>,
}

impl<'a> Statement<'a> {
    pub(crate) fn new(place: Place<'a>, text: Cow<'a, str>) -> Self {
        Self { place, text }
    }

    /// The first word, in lower case.
    pub(crate) fn keyword(&self) -> Cow<'_, str> {
        match first_word(&self.text).0 {
            word if word.bytes().any(|b| b.is_ascii_uppercase()) => word.to_lowercase().into(),
            word => word.into(),
        }
    }

    /// All that follows the keyword.
    pub(crate) fn rest(&self) -> &str {
        first_word(&self.text).1
    }

    /// Names in another encoding lose their letters, and two of them may become one.
    pub(crate) fn check_name(&self, warnings: &mut Warnings) {
        if NAMING.contains(&&*self.keyword()) && self.rest().contains('\u{fffd}') {
            warnings.add(
                self.place,
                "the file is not UTF-8, so names may be confused: save it as UTF-8",
            );
        }
    }

    /// Reads up to `N` numbers into the start of `buffer`, and returns that part.
    pub(crate) fn numbers<'b, const N: usize>(
        &self,
        buffer: &'b mut [f64; N],
    ) -> Result<&'b [f64], Error> {
        let mut count = 0;
        for word in self.rest().split_whitespace() {
            let number = number(word).map_err(|cause| self.place.error(cause))?;
            let too_many = || self.place.error(format!("more than {N} numbers in one statement"));
            *buffer.get_mut(count).ok_or_else(too_many)? = number;
            count += 1;
        }
        Ok(&buffer[..count])
    }
}

/// Splits a text into its first word and the rest, trimmed.
pub(crate) fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}

fn number(word: &str) -> Result<f64, String> {
    let cause = match word.parse::<f64>() {
        Ok(number) if number.is_finite() => return Ok(number),
        Ok(_) => "is not a finite number",
        Err(_) if word.contains(',') => {
            "has a comma: write decimals with a point, as in 1.5, and put spaces between numbers"
        }
        Err(_) => "is not a number",
    };
    Err(format!("{} {cause}", quoted(word)))
}
