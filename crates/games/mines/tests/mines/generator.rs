use parlour_engine::{Game, Pcg32, tool::Arguments};
use parlour_mines::{
    Cell, Layout, Mines, Position, SIZES, Shape, generator,
    solver::{self, Budget},
};

/// Plays as a person would: from what shows, with nothing kept from the turn before.
fn reasons_to_the_end(layout: &Layout, start: Cell) -> bool {
    let (mut position, mut safe) = (Position::covered(layout.shape()), vec![start]);
    while !safe.is_empty() {
        assert!(safe.iter().all(|&cell| !layout.has_mine(cell)));
        safe.iter().for_each(|&cell| _ = position.open(layout, cell));
        let analysis = solver::analyse(&position, Budget::TABLE).unwrap();
        safe = analysis.safe.iter().map(|settled| settled.cell).collect();
    }
    position.is_cleared()
}

fn assert_builds(shape: Shape, start: Cell, rng: &mut Pcg32) {
    let built = generator::build(shape, start, rng, &mut |_| ());
    let layout = built.unwrap_or_else(|| panic!("gave up on {shape:?} from {start:?}")).layout;
    let off_the_ring =
        |[row, column]: Cell| row.abs_diff(start[0]).max(column.abs_diff(start[1])) > 1;
    assert_eq!(layout.mine_cells().filter(|&mine| off_the_ring(mine)).count(), shape.mines);
    assert!(reasons_to_the_end(&layout, start), "{:#?} from {start:?}", layout.rows());
}

fn densest(width: usize, height: usize) -> Shape {
    Shape { width, height, mines: Shape { width, height, mines: 0 }.most_built_mines() }
}

#[test]
fn built_boards_of_every_size_can_be_reasoned_to_the_end() {
    let mut rng = Pcg32::seeded(1);
    for size in SIZES {
        (0..50).for_each(|_| assert_builds(size.shape, size.shape.random_cell(&mut rng), &mut rng));
    }
}

#[test]
fn a_repair_moves_one_mine_and_is_counted() {
    let mut rng = Pcg32::seeded(1);
    for _ in 0..10 {
        let mut before = Layout::random(densest(6, 5), [0, 0], &mut { rng });
        let mut seen = 0;
        let mut watch = |after: &Layout| {
            assert_eq!(before.mine_cells().filter(|&mine| !after.has_mine(mine)).count(), 1);
            (before, seen) = (after.clone(), seen + 1);
        };
        let built = generator::build(densest(6, 5), [0, 0], &mut rng, &mut watch).unwrap();
        assert_eq!((&built.layout, built.repairs), (&before, seen));
        assert!(reasons_to_the_end(&built.layout, [0, 0]), "{:#?}", built.layout.rows());
    }
}

#[test]
fn every_small_shape_is_built_from_every_first_click_with_every_allowed_total() {
    let mut rng = Pcg32::seeded(1);
    for (width, height) in (3..=7).flat_map(|width| (3..=width).map(move |height| (width, height)))
    {
        for mines in 1..=densest(width, height).mines {
            for at in 0..width * height {
                assert_builds(Shape { width, height, mines }, [at / width, at % width], &mut rng);
            }
        }
    }
}

#[test]
fn the_densest_large_and_narrow_boards_are_built() {
    let mut rng = Pcg32::seeded(1);
    for (width, height) in [(30, 16), (100, 3), (10, 100), (100, 100)] {
        assert_builds(densest(width, height), [0, 0], &mut rng);
    }
}

#[test]
fn the_generator_gives_up_on_a_board_that_cannot_be_built() {
    // No number tells the two cells of a column apart, so an odd total leaves a guess.
    let shape = Shape { width: 8, height: 2, mines: 3 };
    assert_eq!(generator::build(shape, [0, 0], &mut Pcg32::seeded(1), &mut |_| ()), None);
}

#[test]
fn the_fast_run_finishes_exactly_the_boards_that_a_player_can() {
    let mut rng = Pcg32::seeded(2);
    let finished = (0..200).filter(|_| {
        let layout = Layout::random(SIZES[1].shape, [8, 8], &mut rng);
        let fast = solver::can_finish(&layout, [8, 8]);
        assert_eq!(fast, reasons_to_the_end(&layout, [8, 8]));
        fast
    });
    assert!((100..160).contains(&finished.count()));
}

#[test]
fn the_measurement_finds_the_known_shares() {
    let measure = Mines::PUZZLE.tools.iter().find(|tool| tool.name == "measure").unwrap();
    let report = (measure.run)(&Arguments::default()).unwrap().json;
    let known = [0.85..0.95, 0.58..0.72, 0.1..0.2, 0.1..0.2];
    let sizes = report["sizes"].as_array().unwrap();
    assert_eq!(sizes.len(), known.len());
    for (size, known) in sizes.iter().zip(known) {
        assert!(known.contains(&size["random"]["share"].as_f64().unwrap()), "{size}");
        assert_eq!(size["built"]["solved"], report["boards"]);
        assert_eq!(size["repairs"]["untouched"], size["random"]["solved"]);
    }
}
