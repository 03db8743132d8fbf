"""The GMM-HMM baseline of Huang and others: 39 cepstra, three states a phone, eight Gaussians a state."""

import copy
import math
from collections.abc import Sequence

import numpy as np
import torch
from scipy.fft import dct
from sklearn.mixture import GaussianMixture
from torch import Tensor, nn

from zhengyin.engine.arrays import Floats, Indices
from zhengyin.engine.phones import PHONES
from zhengyin.engine.timing import HOPS_PER_FRAME
from zhengyin.engine.viterbi import Arc, State, best_path
from zhengyin.training.methods.targets import Speech, Target

STATES_PER_PHONE = 3
STATES = STATES_PER_PHONE * len(PHONES)
_GAUSSIANS, _CEPSTRA = 8, 13
_MOST_FRAMES = 1500
"""Of one state. Silence has many times more than it needs."""
_LEAST_VARIANCE = 0.02
_SCALE = 0.25
"""The k of equation 29."""
_SMOOTHING = 3.0
"""The E of equations 30 and 31."""
_BLOCK = 2000


class Mixtures(nn.Module):
    """Maps (frames, 39) cepstra to the log posterior of each state, with equal priors."""

    def __init__(self, weights: Tensor, means: Tensor, variances: Tensor) -> None:
        """`weights` is (states, Gaussians), and the others add the cepstra as a third axis."""
        super().__init__()
        self.log_weights = nn.Parameter(weights.log(), requires_grad=False)
        self.means = nn.Parameter(means)
        self.log_variances = nn.Parameter(variances.log())

    def forward(self, cepstra: Tensor) -> Tensor:
        return (_SCALE * self.by_gaussian(cepstra).logsumexp(dim=2)).log_softmax(dim=1)

    def by_gaussian(self, cepstra: Tensor) -> Tensor:
        """(frames, states, Gaussians) weighted log likelihoods, as one matrix product."""
        precisions = (-self.log_variances).exp()
        spread = self.means**2 * precisions + self.log_variances + math.log(2 * math.pi)
        constant = self.log_weights - spread.sum(dim=2) / 2
        factors = torch.cat([constant[..., None], self.means * precisions, -precisions / 2], dim=2)
        return (_moments(cepstra) @ factors.flatten(0, 1).T).view(len(cepstra), *constant.shape)

    @torch.no_grad()
    def log_posteriors(self, cepstra: Floats) -> Floats:
        return torch.cat([self(block) for block in torch.split(torch.from_numpy(cepstra), _BLOCK)]).numpy()


def target_cepstra(utterances: Sequence[Speech]) -> Floats:
    """MFCCs and two differences for the frames of each target in turn, standardized for each speaker."""
    rows, speakers = [], []
    for utterance in utterances:
        plain = dct(utterance.features.mel, norm="ortho")[:, :_CEPSTRA]
        slope = _slope(plain)
        rows.append(np.hstack([plain, slope, _slope(slope)])[HOPS_PER_FRAME * utterance.frames])
        speakers += [utterance.speaker] * len(rows[-1])
    cepstra = np.concatenate(rows)
    names, speaker = np.unique(speakers, return_inverse=True)
    # Natives' targets include silence, and a list's do not, so the speaker is measured without it.
    speech = np.concatenate([np.full(s.end - s.start, any(s.columns)) for u in utterances for s in u.targets])
    for number in range(len(names)):
        own = cepstra[(speaker == number) & speech]
        cepstra[speaker == number] = (cepstra[speaker == number] - own.mean(axis=0)) / (
            own.std(axis=0) + 1e-6
        )
    return cepstra


def aligned_states(targets: Sequence[Target], log_posteriors: Floats | None = None) -> Indices:
    """Each frame's state, from 0 to 2, by Viterbi inside its target; evenly, with no model or no room."""
    states, first = [], 0
    for start, end, columns in targets:
        length = end - start
        found = (2 * np.arange(length) + 1) * STATES_PER_PHONE // (2 * length)
        if log_posteriors is not None and length > STATES_PER_PHONE:
            by_phone = log_posteriors[first : first + length].reshape(length, -1, STATES_PER_PHONE)
            arcs = [[Arc(n, State.of(row, 1))] for n, row in enumerate(by_phone[:, columns].max(axis=1).T)]
            for step in best_path([[], *arcs], length) or ():
                found[step.start : step.end] = step.junction - 1
        states.append(found)
        first += length
    return np.concatenate(states)


def trained_mixtures(natives: Sequence[Speech]) -> tuple[Mixtures, Mixtures]:
    """By maximum likelihood, after one re-alignment; and from there by cross-entropy."""
    targets = [target for utterance in natives for target in utterance.targets]
    cepstra = target_cepstra(natives)
    lengths = [end - start for start, end, _ in targets]
    first_state = STATES_PER_PHONE * np.repeat([target.columns[0] for target in targets], lengths)
    sure = np.repeat([len(target.columns) == 1 for target in targets], lengths)
    rough = by_likelihood(cepstra[sure], (first_state + aligned_states(targets))[sure])
    states = first_state + aligned_states(targets, rough.log_posteriors(cepstra))
    kept = np.concatenate(
        [np.flatnonzero(sure & (states == state))[:_MOST_FRAMES] for state in range(STATES)]
    )
    likeliest = by_likelihood(cepstra[kept], states[kept])
    return likeliest, by_cross_entropy(likeliest, cepstra[kept], states[kept])


def by_likelihood(cepstra: Floats, states: Indices) -> Mixtures:
    # A few frames of any sound let a rare or unheard state be fitted.
    anything = cepstra[np.random.default_rng(0).integers(len(cepstra), size=_GAUSSIANS)]
    fitted = [
        GaussianMixture(
            _GAUSSIANS, covariance_type="diag", tol=0.05, reg_covar=2 * _LEAST_VARIANCE, random_state=0
        ).fit(np.vstack([cepstra[states == state][:_MOST_FRAMES], anything]).astype(np.float64))
        for state in range(STATES)
    ]
    columns = zip(*((each.weights_, each.means_, each.covariances_) for each in fitted), strict=True)
    return Mixtures(*(torch.tensor(np.array(column), dtype=torch.float32) for column in columns))


@torch.no_grad()
def by_cross_entropy(start: Mixtures, cepstra: Floats, states: Indices, rounds: int = 6) -> Mixtures:
    """Extended Baum-Welch, equations 29 to 37. The factor k in every statistic cancels."""
    mixtures = copy.deepcopy(start)
    blocks = [torch.split(torch.from_numpy(each), _BLOCK) for each in (cepstra, states)]
    for _ in range(rounds):
        numerator, denominator = torch.zeros(2, *mixtures.log_weights.shape, 1 + 2 * cepstra.shape[1])
        for frames, reference in zip(*blocks, strict=True):
            joint, moments = mixtures.by_gaussian(frames), _moments(frames)
            within = joint.softmax(dim=2)
            among = (_SCALE * joint.logsumexp(dim=2)).softmax(dim=1)
            own = within[torch.arange(len(frames)), reference]
            numerator.index_add_(0, reference, own[..., None] * moments[:, None])
            denominator += torch.einsum("fsg,fm->sgm", among[..., None] * within, moments)
        means, variances = mixtures.means, mixtures.log_variances.exp()
        present = torch.cat([torch.ones_like(means[..., :1]), means, variances + means**2], dim=2)
        # The 1 is not in the paper. It keeps a Gaussian that no frame visits where it is.
        smoothed = numerator - denominator + (_SMOOTHING * denominator[..., :1] + 1) * present
        new_means, squares = (smoothed[..., 1:] / smoothed[..., :1]).chunk(2, dim=2)
        mixtures.log_variances.copy_((squares - new_means**2).clamp(min=_LEAST_VARIANCE).log())
        mixtures.means.copy_(new_means)
    return mixtures


def _moments(cepstra: Tensor) -> Tensor:
    return torch.cat([torch.ones(len(cepstra), 1), cepstra, cepstra**2], dim=1)


def _slope(rows: Floats) -> Floats:
    padded = np.pad(rows, ((2, 2), (0, 0)), mode="edge")
    slope: Floats = (padded[3:-1] - padded[1:-3] + 2 * (padded[4:] - padded[:-4])) / 10
    return slope
