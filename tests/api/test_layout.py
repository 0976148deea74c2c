"""The engine's files stay possible to read in some order."""

import grimp

MOST_IN_A_CIRCLE = 15


def test_few_engine_files_import_each_other_even_counting_type_hints():
    graph = grimp.build_graph("hantei", cache_dir=None)
    engine = graph.find_descendants("hantei.engine")
    reaches = {module: graph.find_upstream_modules(module) & engine for module in engine}
    circles = [{m} | {other for other in reaches[m] if m in reaches[other]} for m in engine]
    largest = max(circles, key=len)
    assert len(largest) <= MOST_IN_A_CIRCLE, sorted(largest)
