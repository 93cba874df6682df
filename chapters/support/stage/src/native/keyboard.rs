//! From keys to their names, as [`Action::key`](crate::Action::key) spells them.

use minifb::Key;

#[derive(Default)]
pub(super) struct Keyboard {
    held: Vec<(Key, String)>,
    /// Also those that were let go before a frame could see them.
    tapped: Vec<String>,
}

impl Keyboard {
    /// A key has gone down. Returns its name, after any of `Ctrl+` and `Shift+`.
    pub(super) fn press(&mut self, key: Option<Key>, typed: Option<char>) -> Option<String> {
        let holds = |keys: &[Key]| self.held.iter().any(|(key, _)| keys.contains(key));
        let is_command = holds(&[Key::LeftCtrl, Key::RightCtrl, Key::LeftSuper, Key::RightSuper]);
        // Some keyboards need Shift for a digit.
        let is_shifted = holds(&[Key::LeftShift, Key::RightShift])
            && !typed.is_some_and(|it| it.is_ascii_digit());
        let name = name(key, typed)?;
        // A letter with Ctrl is no arrow, and macOS would never say that it was let go.
        if !is_command || name.len() > 1 {
            self.held.retain(|(known, _)| Some(*known) != key);
            self.held.extend(key.map(|key| (key, name.clone())));
            self.tapped.push(name.clone());
        }
        let prefix = |is_held, words| if is_held { words } else { "" };
        Some(format!("{}{}{name}", prefix(is_command, "Ctrl+"), prefix(is_shifted, "Shift+")))
    }

    pub(super) fn release(&mut self, key: Key) {
        self.held.retain(|(known, _)| *known != key);
    }

    /// A key that is let go in another window is never heard of again.
    pub(super) fn release_all(&mut self) {
        self.held.clear();
    }

    /// Right and up, by the keys that were down at any time since the last call.
    pub(super) fn take_arrows(&mut self) -> [f64; 2] {
        let mut down = std::mem::take(&mut self.tapped);
        down.extend(self.held.iter().map(|(_, name)| name.clone()));
        let any = |names: [&str; 2]| f64::from(down.iter().any(|it| names.contains(&it.as_str())));
        [any(["Right", "D"]) - any(["Left", "A"]), any(["Up", "W"]) - any(["Down", "S"])]
    }
}

/// Windows and macOS name a key after its place on an American keyboard, so what it types decides.
fn name(key: Option<Key>, typed: Option<char>) -> Option<String> {
    let place = key.map(|key| format!("{key:?}").trim_start_matches("Key").to_owned());
    let types_control =
        matches!(key, Some(Key::Enter | Key::NumPadEnter | Key::Tab | Key::Backspace));
    match typed {
        Some(letter) if letter.is_ascii_alphanumeric() => Some(letter.to_ascii_uppercase().into()),
        // Ctrl+A types 1, and Ctrl+Z 26.
        Some(code @ '\x01'..='\x1a') if !types_control => {
            Some(char::from(b'@' + code as u8).into())
        }
        Some(mark) if mark.is_ascii_punctuation() => {
            place.filter(|name| name.chars().all(|it| it.is_ascii_digit()))
        }
        _ => place,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_named_by_what_it_types() {
        for (layout, modifier, key, typed, name) in [
            ("QWERTY", Key::LeftCtrl, Some(Key::Z), '\x1a', Some("Ctrl+Z")),
            ("QWERTZ on Windows", Key::LeftCtrl, Some(Key::Y), '\x1a', Some("Ctrl+Z")),
            ("AZERTY on macOS", Key::LeftSuper, Some(Key::W), 'z', Some("Ctrl+Z")),
            ("AZERTY on Windows", Key::F1, Some(Key::Key1), '&', Some("1")),
            ("AZERTY on Windows", Key::F1, Some(Key::M), ',', None),
            ("AZERTY on X11", Key::LeftShift, None, '1', Some("1")),
            ("Russian on Windows", Key::LeftShift, Some(Key::L), 'Д', Some("Shift+L")),
            ("any", Key::LeftShift, Some(Key::Tab), '\t', Some("Shift+Tab")),
        ] {
            let mut keyboard = Keyboard::default();
            keyboard.press(Some(modifier), None);
            assert_eq!(keyboard.press(key, Some(typed)).as_deref(), name, "{layout}");
        }
    }
}
