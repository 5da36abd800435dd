from graph_gen.experiments.ablations import ABLATIONS, by_ablation, by_examples


def test_each_ablation_retrains_the_cell():
    results = dict(by_ablation([20], steps=1, questions=20))
    assert list(results) == list(ABLATIONS)
    # One step teaches nothing, so any variant that still answers well is using the shipped cell.
    assert max(share for [share] in results.values()) < 0.8


def test_the_data_study_starts_from_scratch():
    [(count, share)] = by_examples([64], steps=1)
    assert count == 64
    assert share < 0.3
