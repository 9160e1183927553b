use gridplay::reach::{BigUint, World, parse_number};
use proptest::prelude::*;

use crate::support::{run, seeded};
use crate::twin::{Plain, worlds};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_exercise_equals_flood_fill(rows in 0..130_i64, cols in 0..230_i64, k in -1..40_i64) {
        let plain = Plain { sides: Some((rows, cols)), base: 10, start: (0, 0), k };
        prop_assert_eq!(World::grid(rows, cols).count(k).unwrap(), plain.flood().len().into());
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_world_equals_flood_fill(plain in worlds()) {
        prop_assert_eq!(plain.world().count(plain.k).unwrap(), plain.flood().len().into());
    }
}

#[test]
fn a_generous_k_reaches_all_of_a_vast_grid() {
    let side = parse_number("7e999").unwrap();
    let count = World::grid(side.clone(), side.clone()).count(side.clone()).unwrap();
    assert_eq!(count, BigUint::try_from(&side * &side).unwrap());
}

#[test]
fn a_range_of_k_prints_a_table() {
    assert_eq!(run("reach count --plane -k -1..2", "").success(), "-1 0\n0 1\n1 5\n2 13\n");
    assert_eq!(run("reach count -k 2..2 --json", "").success(), "{\"k\":\"2\",\"count\":\"6\"}\n");
}

#[test]
fn the_start_and_base_serve_queries_too() {
    assert_eq!(run("reach count --from 0,4 --base 2", "2 1 9\n").success(), "7\n");
    run("reach count --from 0,4", "2 1 9\n2 1 4").refused("(0, 4) is outside the grid");
}

#[test]
fn unreasonable_questions_are_refused() {
    for (args, words) in [
        ("--plane -k 1e30", "k = 1e30 is over the limit of 20000"),
        ("--plane --base 2 -k 3000..4001", "limit of 4000"),
        ("--rows 9 --cols 9 -k 0..1e9", "over the limit of 10000 lines"),
        ("--plane -k 19000..20000", "over the limit of 4 lines"),
        ("--plane -k 3..1", "lower end first"),
        ("--plane", "-k is missing"),
        ("--from -1,0 -k 3", "only the plane has a negative row"),
        ("--base 37 -k 3", "from 2 to 36"),
    ] {
        run(&format!("reach count {args}"), "").refused(words);
    }
}
