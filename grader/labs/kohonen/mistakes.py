"""The catalogue. Advice says what to reread, and gives away no code."""

from grader.authoring import Hint, Mistake
from grader.i18n import N_
from grader.judges import clusters, outcomes

_NEGDIST = "return -dist(W, X)"
_COMPET = "np.eye(N.shape[-1])[N.argmax(axis=-1)]"
_NEIGHBOURS = "np.asarray(D[winner]) <= radius"
_SCHEDULE = "som_schedule(k, max_distance)"

START_AT_MEAN = Hint(
    "start-at-mean",
    N_("Training starts at the mean"),
    N_("You start at the mean of the samples. The midpoint lies halfway along each input's range."),
)
RATE_NEVER_DECAYS = Hint(
    "rate-never-decays",
    N_("The rate never decays"),
    N_("Your rate stays at its first value, so the map cannot settle. It falls as `k` grows."),
)
COUNT_RESTARTS = Hint(
    "count-restarts",
    N_("The schedule restarts in each epoch"),
    N_("Your `k` goes back to 0 with each epoch. It counts all the samples shown so far."),
)
COUNTS_EPOCHS = Hint(
    "counts-epochs",
    N_("The schedule counts epochs"),
    N_("Your `k` is the number of the epoch. It should grow with every sample."),
)

farthest_wins = Mistake(
    Hint(
        "farthest-wins",
        N_("The farthest neuron wins"),
        N_("You work with positive distances, so the largest value marks the farthest neuron."),
    ),
    {_NEGDIST: "return dist(W, X)"},
)
dot_product = Mistake(
    Hint(
        "dot-product",
        N_("Neurons compete by dot product"),
        N_("You compare weighted sums, as in a perceptron. Here neurons compete by distance."),
    ),
    {_NEGDIST: "return np.atleast_2d(X) @ np.transpose(W)"},
)
root_missing = Mistake(
    Hint(
        "root-missing",
        N_("Distances are left squared"),
        N_("Your distances lack their root. That matters once a bias is added to them."),
    ),
    {_NEGDIST: "return -dist(W, X) ** 2"},
)
manhattan = Mistake(
    Hint(
        "distance-not-euclidean",
        N_("The distance is not Euclidean"),
        N_("You add up the coordinates' differences. The distance is that along a straight line."),
    ),
    {_NEGDIST: "return -mandist(W, X)"},
)
tie_marks_all = Mistake(
    Hint(
        "tie-marks-all",
        N_("A tie has several winners"),
        N_(
            "You mark every value that equals the largest. Only the first should win: "
            "neurons that start together would otherwise never part."
        ),
    ),
    {_COMPET: "1.0 * (N == N.max(axis=-1, keepdims=True))"},
)
last_on_tie = Mistake(
    Hint(
        "last-on-tie",
        N_("The last neuron wins a tie"),
        N_("Of two equal values you mark the later one. The first should win."),
    ),
    {"N.argmax(axis=-1)": "-1 - N[..., ::-1].argmax(axis=-1)"},
)
all_neurons_move = Mistake(
    Hint(
        "all-neurons-move",
        N_("All neurons move"),
        N_("Every row of your `W` moves by the full step. Neurons that lose must stay behind."),
    ),
    {"lr * np.reshape(a, (-1, 1)) *": "lr *"},
)
sample_added = Mistake(
    Hint(
        "sample-added",
        N_("The sample itself is added"),
        N_(
            "You add a share of `x` to the weights. The step is a share of the way from `w` to `x`."
        ),
    ),
    {"np.subtract(x, W)": "np.asarray(x)"},
)
shares_returned = Mistake(
    Hint(
        "shares-returned",
        N_("The shares of wins are returned"),
        N_("You return the updated `c`. The last step turns it back into a bias."),
    ),
    {"np.asarray(np.e / c)": "np.asarray(c)"},
)
bias_averaged = Mistake(
    Hint(
        "bias-averaged",
        N_("The bias itself is averaged"),
        N_("You mix `a` into `b` directly. The running mean is that of `c`, the share of wins."),
    ),
    {"c = np.e / np.asarray(b)": "return (1 - lr) * np.asarray(b) + lr * np.ravel(a)"},
)
j_runs_fastest = Mistake(
    Hint(
        "j-runs-fastest",
        N_("The second coordinate runs fastest"),
        N_("You have the right positions in another order. Go through all i before the next j."),
    ),
    {"for j in range(d2) for i in range(d1)": "for i in range(d1) for j in range(d2)"},
)
every_row_shifted = Mistake(
    Hint(
        "every-row-shifted",
        N_("The shift grows from row to row"),
        N_(
            "Your lattice leans to one side. Odd rows are shifted by a half, and even ones are not."
        ),
    ),
    {"j % 2 / 2": "j / 2"},
)
straight_distances = Mistake(
    Hint(
        "straight-distances",
        N_("Distances are returned in place of hops"),
        N_("You measure straight lines. Count the steps from neighbour to neighbour instead."),
    ),
    {"    return D\n": "    return dist(positions, positions)\n"},
)
distances_rounded = Mistake(
    Hint(
        "distances-rounded-up",
        N_("Distances are rounded up to hops"),
        N_("You round straight distances up. A path through neighbours may need more hops."),
    ),
    {"    return D\n": "    return np.ceil(dist(positions, positions) / 1.00001)\n"},
)
tuning_rate_constant = Mistake(
    Hint(
        "tuning-rate-constant",
        N_("The rate stops falling after 1000 updates"),
        N_("Your first phase is right. In the second, the rate goes on falling, inversely to `k`."),
    ),
    {"tuning_lr * ordering_steps / k": "tuning_lr"},
)
no_neighbourhood = Mistake(
    Hint(
        "no-neighbourhood",
        N_("Only the winner moves"),
        N_("Your neighbours stay where they are. Moving them too is what puts a map in order."),
    ),
    {"radius, 0.5, 0.0)": "radius, 0.0, 0.0)"},
)
neighbours_by_weights = Mistake(
    Hint(
        "neighbours-by-weights",
        N_("Neighbours are found among the weights"),
        N_("You move neurons whose weights are near the winner's. Neighbours are those in `D`."),
    ),
    {_NEIGHBOURS: "dist(W, W[winner])[0] <= radius"},
)
radius_exclusive = Mistake(
    Hint(
        "radius-exclusive",
        N_("Neurons at exactly the radius are left out"),
        N_("The radius is inclusive. Otherwise a radius of 1 would leave the winner alone."),
    ),
    {_NEIGHBOURS: "np.asarray(D[winner]) < radius"},
)
neighbours_at_full_rate = Mistake(
    Hint(
        "neighbours-at-full-rate",
        N_("Neighbours move as far as the winner"),
        N_("You move the whole neighbourhood at the rate `lr`. All but the winner get half of it."),
    ),
    {"radius, 0.5, 0.0)": "radius, 1.0, 0.0)"},
)
winner_at_half_rate = Mistake(
    Hint(
        "winner-at-half-rate",
        N_("The winner moves like a neighbour"),
        N_("Your winner makes only half a step. It alone moves at the full rate."),
    ),
    {"    a[winner] = 1\n": ""},
)

# The judges of training name these themselves.
_SEEN_BY_JUDGES = [
    Mistake(clusters.DEAD_NEURONS, {"negdist(W, x) + b": "negdist(W, x)"}),
    Mistake(clusters.SIDES_SWAPPED, {"linkdist(hextop(d1, d2))": "linkdist(hextop(d2, d1))"}),
    Mistake(outcomes.NOT_SHUFFLED, {"rng.permutation(X)": "X"}),
    Mistake(START_AT_MEAN, {"(X.min(axis=0) + X.max(axis=0)) / 2": "X.mean(axis=0)"}),
    Mistake(RATE_NEVER_DECAYS, {_SCHEDULE: "som_schedule(0, max_distance)"}),
    Mistake(COUNT_RESTARTS, {_SCHEDULE: "som_schedule(k % len(X), max_distance)"}),
    Mistake(COUNTS_EPOCHS, {_SCHEDULE: "som_schedule(k // len(X), max_distance)"}),
]

OF_NEGDIST = [farthest_wins, dot_product, root_missing, manhattan]
OF_COMPET = [tie_marks_all, last_on_tie]
OF_LEARNK = [all_neurons_move, sample_added]
OF_LEARNCON = [shares_returned, bias_averaged]
OF_GRIDTOP = [j_runs_fastest]
OF_HEXTOP = [j_runs_fastest, every_row_shifted]
OF_LINKDIST = [straight_distances, distances_rounded]
OF_SOM_SCHEDULE = [tuning_rate_constant]
OF_SOM_STEP = [
    farthest_wins,
    dot_product,
    manhattan,
    *OF_LEARNK,
    no_neighbourhood,
    neighbours_by_weights,
    radius_exclusive,
    neighbours_at_full_rate,
    winner_at_half_rate,
]
_OF_THE_LAYER = [*OF_NEGDIST, *OF_COMPET, *OF_LEARNK, *OF_LEARNCON]
_OF_THE_MAP = [*OF_HEXTOP, *OF_LINKDIST, *OF_SOM_SCHEDULE, *OF_SOM_STEP]
ALL = list(dict.fromkeys([*_OF_THE_LAYER, *_OF_THE_MAP, *_SEEN_BY_JUDGES]))
