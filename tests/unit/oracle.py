"""networkx as an independent judge. It sees only a maze's public cells and passages."""

import networkx as nx


def graph_of(maze):
    graph = nx.Graph(maze.passages())
    graph.add_nodes_from(maze.cells())
    return graph


def assert_perfect(maze):
    graph = graph_of(maze)
    assert maze.start in graph, maze.link
    assert maze.goal in graph, maze.link
    assert nx.is_tree(graph), maze.link


def assert_maximal_block_maze(maze):
    """For whole square grids: judged from the tiles alone."""
    grid, tiles = nx.grid_2d_graph(maze.rows, maze.cols), maze.to_array()
    open_cells = {cell for cell in grid if not tiles[cell]}
    assert {maze.start, maze.goal} <= open_cells, maze.link
    assert nx.is_tree(grid.subgraph(open_cells)), maze.link
    removable = [cell for cell in grid if tiles[cell] and len(open_cells.intersection(grid[cell])) == 1]
    assert not removable, maze.link


def fewest_moves(made):
    """From each (cell, what is held) that a player can come to and win from, with the states written out."""
    graph, states = graph_of(made), nx.DiGraph()
    keys = {door: key for key, door in made.locks}
    things = {*made.gems, *keys.values()}
    waiting = [(made.start, frozenset({made.start} & things))]
    states.add_nodes_from([*waiting, "won"])
    for here, held in waiting:
        if here == made.goal and held >= set(made.gems):
            states.add_edge("won", (here, held))
        for there in graph[here]:
            if there not in keys or keys[there] in held:
                if (state := (there, held | ({there} & things))) not in states:
                    waiting.append(state)
                states.add_edge(state, (here, held))
    return {state: moves - 1 for state, moves in nx.single_source_shortest_path_length(states, "won").items()}
