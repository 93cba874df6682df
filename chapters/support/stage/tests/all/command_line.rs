//! From a declaration to flags and settings.

use ch00_canvas::Frame;
use span_stage::*;

struct Echo(usize);

impl Demo for Echo {
    fn draw(&mut self, settings: &Settings, frame: &mut Frame) -> Counters {
        frame.clear(settings.numbers("at").map_or(0, |[x, y]| (y - x) as u32));
        vec![("files", self.0)]
    }
}

fn program() -> Program {
    let scene = |name| {
        Scene::new(name, "a scene", |opening| Ok(Box::new(Echo(opening.files.len()))))
            .control(Control::numbers("at", "a place", "X,Y"))
    };
    let lamp = Control::choice("lamp", "the light", &[("on", "lit"), ("off", "dark")]);
    let scenes = [scene("plain").preset("size", "4x2"), scene("own").needs_files().control(lamp)];
    Program::new("echo", "Echoes.", scenes)
}

fn run(arguments: &str) -> anyhow::Result<Still> {
    still(&program(), arguments.split_whitespace())
}

#[test]
fn a_value_may_start_with_a_minus() {
    assert_eq!(run("--at -1,2 --size 2x1").unwrap().frame.pixels(), [3, 3]);
}

#[test]
fn files_choose_the_scene_that_takes_them() {
    assert_eq!(run("").unwrap().frame.width(), 4);
    assert_eq!(run("a.obj --lamp off b.obj").unwrap().counter("files"), Some(2));
}

#[test]
fn mistakes_are_usage_errors_that_name_the_cause() {
    let mistakes =
        ["--size 0x5", "--at 1", "--at 1,nan", "--lamp on", "--scene own", "--scene plain a.obj"];
    let messages = mistakes.map(|line| run(line).unwrap_err().downcast::<UsageError>().unwrap());
    insta::assert_snapshot!(messages.map(|error| error.to_string()).join("\n"), @r"
    invalid value '0x5' for --size: expected WxH, each from 1 to 8192
    invalid value '1' for --at: expected 2 numbers, written X,Y
    invalid value '1,nan' for --at: expected 2 numbers, written X,Y
    the scene 'plain' has no --lamp
    the scene 'own' needs a FILE
    the scene 'plain' takes no FILE
    ");
}

#[test]
fn a_session_spells_the_command_that_opens_it_again() {
    let command = |arguments: &[&str]| {
        let request = parse(&program(), arguments).unwrap();
        Session::open(&program(), &request, &|_| Ok(Vec::new()), &|_| {}).unwrap().command()
    };
    assert_eq!(command(&["--scene=plain", "--size=4x2"]), "cargo run -p echo");
    assert_eq!(
        command(&["--lamp=off", "my $a.obj", "--at=-1.50,2"]),
        "cargo run -p echo -- 'my $a.obj' --at -1.5,2 --lamp off"
    );
}

#[test]
fn a_saved_frame_decodes_to_the_same_opaque_pixels() {
    let mut frame = Frame::new(2, 1);
    frame.pixels_mut().copy_from_slice(&[0x123456, 0xff8000]);
    let image = Decoder::default().decode(&encode_png(&frame)).unwrap();
    assert_eq!(image, Image { width: 2, height: 1, pixels: vec![0xff123456, 0xffff8000] });
}

#[test]
fn a_count_is_whole_and_an_asked_pixel_is_in_the_frame() {
    let controls = [Control::ask(), Control::whole("threads", "", 1.0..=4.0)];
    let scene = Scene::new("plain", "", |_| Ok(Box::new(Slow))).controls(controls);
    let program = Program::new("slow", "", [scene.preset("size", "4x2")]);
    assert!(still(&program, ["--ask=3,1", "--threads=2"]).is_ok());
    for flag in ["--threads=1.5", "--ask=4,0", "--ask=0,2", "--ask=-1,0"] {
        assert!(still(&program, [flag]).unwrap_err().is::<UsageError>(), "{flag}");
    }
}

/// Counts an answer as a great deal of work.
struct Slow;

impl Demo for Slow {
    fn draw(&mut self, settings: &Settings, frame: &mut Frame) -> Counters {
        frame.clear(settings.asked().map_or(0, |_| 1));
        vec![("work", settings.asked().map_or(1, |_| 1000))]
    }
}

#[test]
fn a_timed_frame_is_one_without_the_question() {
    let scene = Scene::new("plain", "", |_| Ok(Box::new(Slow))).control(Control::ask());
    let program = Program::new("slow", "", [scene]);
    let request = parse(&program, ["--ask=0,0"]).unwrap();
    let mut session = Session::open(&program, &request, &|_| unreachable!(), &drop).unwrap();
    session.draw_timed();
    assert_eq!((session.counters()[0].1, session.frame().pixels()[0]), (1, 1));
}
