"""The theory that the sheets of forecast and approximation share."""

from grader.i18n import N_

THEORY = [
    N_(
        "Gradient descent lowers the mean squared error. With the hidden outputs as the rows "
        "of `A`, Σ a sum over rows, and ⊙ a product of matching elements, the gradients are:"
    ),
    "`N2 = 2 (Y − T) / (Q S),   N1 = (1 − A ⊙ A) ⊙ (N2 W2)`",
    "`∇W2 = N2ᵀ A,   ∇b2 = Σ N2,   ∇W1 = N1ᵀ X,   ∇b1 = Σ N1`",
    N_(
        "Start from different random weights within ±0.5. With momentum, each weight or bias "
        "`p` has a step `v`, at first 0. On scaled data, 1000 such updates are enough:"
    ),
    "`v ← 0.9 v − 0.05 ∇p,   p ← p + v`",
]
