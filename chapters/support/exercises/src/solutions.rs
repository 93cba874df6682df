//! Each solution passes its check, and each pitfall is caught and named. Being modules here also
//! puts the solutions before rustfmt and clippy.

#![allow(unreachable_pub, reason = "they are written as the reader's files are")]

#[path = "../../../11-filtering/exercises/solutions/anisotropic.rs"]
mod anisotropic;
#[path = "../../../11-filtering/exercises/solutions/bilinear.rs"]
mod bilinear;
#[path = "../../../06-overlays/exercises/solutions/blit.rs"]
mod blit;
#[path = "../../../01-projection/exercises/solutions/camera.rs"]
mod camera;
#[path = "../../../03-zbuffer/exercises/solutions/clear.rs"]
mod clear;
#[path = "../../../01-projection/exercises/solutions/clip.rs"]
mod clip;
#[path = "../../../05-walls/exercises/solutions/column.rs"]
mod column;
#[path = "../../../11-filtering/exercises/solutions/darkening.rs"]
mod darkening;
#[path = "../../../03-zbuffer/exercises/solutions/depth_span.rs"]
mod depth_span;
#[path = "../../../02-fixed-math/exercises/solutions/disc.rs"]
mod disc;
#[path = "../../../10-light/exercises/solutions/dull.rs"]
mod dull;
#[path = "../../../02-fixed-math/exercises/solutions/edge.rs"]
mod edge;
#[path = "../../../07-bsp/exercises/solutions/firefly.rs"]
mod firefly;
#[path = "../../../03-zbuffer/exercises/solutions/fog.rs"]
mod fog;
#[path = "../../../12-glass/exercises/solutions/fresnel.rs"]
mod fresnel;
#[path = "../../../12-glass/exercises/solutions/fringes.rs"]
mod fringes;
#[path = "../../../06-overlays/exercises/solutions/ghost.rs"]
mod ghost;
#[path = "../../../04-sbuffer/exercises/solutions/insert.rs"]
mod insert;
#[path = "../../../13-fast-shading/exercises/solutions/inverse_root.rs"]
mod inverse_root;
#[path = "../../../09-speed/exercises/solutions/lanes.rs"]
mod lanes;
#[path = "../../../04-sbuffer/exercises/solutions/leftover.rs"]
mod leftover;
#[path = "../../../08-doom/exercises/solutions/light.rs"]
mod light;
#[path = "../../../13-fast-shading/exercises/solutions/logarithm.rs"]
mod logarithm;
#[path = "../../../09-speed/exercises/solutions/marks.rs"]
mod marks;
#[path = "../../../06-overlays/exercises/solutions/merge.rs"]
mod merge;
#[path = "../../../02-fixed-math/exercises/solutions/multiply.rs"]
mod multiply;
#[path = "../../../04-sbuffer/exercises/solutions/nearer.rs"]
mod nearer;
#[path = "../../../12-glass/exercises/solutions/over.rs"]
mod over;
#[path = "../../../08-doom/exercises/solutions/peek.rs"]
mod peek;
#[path = "../../../03-zbuffer/exercises/solutions/perspective.rs"]
mod perspective;
#[path = "../../../01-projection/exercises/solutions/project.rs"]
mod project;
#[path = "../../../07-bsp/exercises/solutions/ray.rs"]
mod ray;
#[path = "../../../05-walls/exercises/solutions/reflection.rs"]
mod reflection;
#[path = "../../../06-overlays/exercises/solutions/roots.rs"]
mod roots;
#[path = "../../../05-walls/exercises/solutions/rows.rs"]
mod rows;
#[path = "../../../08-doom/exercises/solutions/sector.rs"]
mod sector;
#[path = "../../../01-projection/exercises/solutions/shadow.rs"]
mod shadow;
#[path = "../../../10-light/exercises/solutions/soft_shadow.rs"]
mod soft_shadow;
#[path = "../../../05-walls/exercises/solutions/swap.rs"]
mod swap;
#[path = "../../../09-speed/exercises/solutions/tiles.rs"]
mod tiles;
#[path = "../../../02-fixed-math/exercises/solutions/top_left.rs"]
mod top_left;
#[path = "../../../13-fast-shading/exercises/solutions/unpack.rs"]
mod unpack;
#[path = "../../../07-bsp/exercises/solutions/walk.rs"]
mod walk;
#[path = "../../../10-light/exercises/solutions/weights.rs"]
mod weights;
#[path = "../../../04-sbuffer/exercises/solutions/x_ray.rs"]
mod x_ray;

#[test]
fn chapter_1() {
    crate::ch01::project().assert_solved_by(project::project);
    crate::ch01::camera().assert_solved_by(camera::camera);
    crate::ch01::clip().assert_solved_by(clip::clip);
    crate::ch01::shadow().assert_solved_by(shadow::shadow);
}

#[test]
fn chapter_2() {
    crate::ch02::multiply().assert_solved_by(multiply::multiply);
    crate::ch02::top_left().assert_solved_by(top_left::top_left);
    crate::ch02::edge().assert_solved_by(edge::edge);
    crate::ch02::disc().assert_solved_by(disc::disc);
}

#[test]
fn chapter_3() {
    crate::ch03::depth_span().assert_solved_by(depth_span::depth_span);
    crate::ch03::clear().assert_solved_by(clear::clear);
    crate::ch03::fog().assert_solved_by(fog::fog);
    crate::ch03::perspective().assert_solved_by(perspective::perspective);
}

#[test]
fn chapter_4() {
    crate::ch04::nearer().assert_solved_by(nearer::nearer);
    crate::ch04::insert().assert_solved_by(insert::insert);
    crate::ch04::insert().assert_solved_by(leftover::insert);
    crate::ch04::x_ray().assert_solved_by(x_ray::x_ray);
}

#[test]
fn chapter_5() {
    crate::ch05::column().assert_solved_by(column::column);
    crate::ch05::rows().assert_solved_by(rows::rows);
    crate::ch05::swap().assert_solved_by(swap::swap);
    crate::ch05::reflection().assert_solved_by(reflection::reflection);
}

#[test]
fn chapter_6() {
    crate::ch06::blit().assert_solved_by(blit::blit);
    crate::ch06::roots().assert_solved_by(roots::roots);
    crate::ch06::merge().assert_solved_by(merge::merge);
    crate::ch06::ghost().assert_solved_by(ghost::ghost);
}

#[test]
fn chapter_7() {
    crate::ch07::walk().assert_solved_by(walk::walk);
    crate::ch07::ray().assert_solved_by(ray::ray);
    crate::ch07::firefly().assert_solved_by(firefly::firefly);
}

#[test]
fn chapter_8() {
    crate::ch08::sector().assert_solved_by(sector::sector);
    crate::ch08::peek().assert_solved_by(peek::peek);
    crate::ch08::light().assert_solved_by(light::light);
}

#[test]
fn chapter_9() {
    crate::ch09::lanes().assert_solved_by(lanes::lanes);
    crate::ch09::tiles().assert_solved_by(tiles::tiles);
    crate::ch09::marks().assert_solved_by(marks::marks);
}

#[test]
fn chapter_10() {
    crate::ch10::weights().assert_solved_by(weights::weights);
    crate::ch10::highlight().assert_solved_by(dull::highlight);
    crate::ch10::soft_shadow().assert_solved_by(soft_shadow::soft_shadow);
}

#[test]
fn chapter_11() {
    crate::ch11::bilinear().assert_solved_by(bilinear::bilinear);
    crate::ch11::mean().assert_solved_by(darkening::mean);
    crate::ch11::anisotropic().assert_solved_by(anisotropic::anisotropic);
}

#[test]
fn chapter_12() {
    crate::ch12::over().assert_solved_by(over::over);
    crate::ch12::filtered().assert_solved_by(fringes::filtered);
    crate::ch12::fresnel().assert_solved_by(fresnel::fresnel);
}

#[test]
fn chapter_13() {
    crate::ch13::unpack().assert_solved_by(unpack::unpack);
    crate::ch13::logarithm().assert_solved_by(logarithm::logarithm);
    crate::ch13::inverse_root().assert_solved_by(inverse_root::inverse_root);
}
