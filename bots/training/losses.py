"""Compute the loss that training lowers."""

from collections.abc import Mapping

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from bots.hard.network import Judgement, Library, Network, judge
from bots.hard.policy import SCORE_LIMIT
from bots.training.experience import PICKED, Experience

CLIP = 0.2
WIN_LOSS, MARGIN_LOSS, SIDE_LOSS = 2.0, 1.0, 0.2  # their weights beside the policy's
ADVANTAGE_UNIT = 0.2  # about its standard deviation
# Imitation leaves some chances near 0, and entropy cannot raise those. A bonus on the mean log of all chances can.
BREADTH_WEIGHT = 0.7
NEVER = -1e4  # the logit of what is not on offer

TORCH = Library(
    torch.from_numpy,
    torch.relu,
    lambda rows, at: rows.index_select(0, at),
    lambda rows, groups, count: rows.new_zeros(count, rows.shape[1]).index_add_(0, groups, rows),
    lambda rows, lines: rows.new_zeros(len(lines), len(rows)).scatter_(1, lines, 1.0) @ rows,
)


def loss(
    weights: Mapping[str, Tensor], steps: Experience, *, imitating: bool, entropy_weight: float
) -> tuple[Tensor, dict[str, float]]:
    """Return the loss and figures for the learning curve. The loss is PPO's, or the cross-entropy when imitating."""
    judgement = judge(Network(weights, TORCH), steps)
    log_chance, entropy, breadth = log_chances(judgement, steps)
    log_ratio = log_chance - torch.from_numpy(steps.log_chance)
    if imitating:
        policy = -log_chance.mean()
    else:
        advantage = torch.from_numpy((steps.advantage - steps.advantage.mean()) / ADVANTAGE_UNIT)
        ratio = log_ratio.clamp(max=1.5).exp()
        gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
        policy = -gain.mean() - entropy_weight * (entropy + BREADTH_WEIGHT * breadth)

    targets, guesses = torch.from_numpy(steps.targets), judgement.side_guesses
    (won, lead, rounds_left), rival_actions = targets[:, :3].unbind(1), targets[:, 3:]
    win = functional.binary_cross_entropy_with_logits(judgement.win, won)
    margin = functional.mse_loss(judgement.margin, lead)
    rivals = functional.binary_cross_entropy_with_logits(guesses[:, 1:], rival_actions, reduction="none").sum(1)
    side = functional.mse_loss(guesses[:, 0], rounds_left) + (rivals * torch.from_numpy(steps.action_count > 0)).mean()
    figures = {"entropy": entropy.item(), "surprise": -log_ratio.mean().item(), "margin_error": margin.item()}
    return policy + WIN_LOSS * win + MARGIN_LOSS * margin + SIDE_LOSS * side, figures


def log_chances(judgement: Judgement, steps: Experience) -> tuple[Tensor, Tensor, Tensor]:
    """Return each move's log chance under `policy.decide`, the mean entropy, and the mean log chance of all choices."""
    tensor = torch.from_numpy
    acting, choosing = np.flatnonzero(steps.action_count), np.flatnonzero(steps.action_count == 0)
    first = steps.starts + steps.first_choice
    counts = (steps.row_counts - steps.first_choice)[choosing, None]
    places = np.arange(counts.max(initial=1))
    log_chance, entropy, breadth = torch.zeros(len(steps)), torch.zeros(()), torch.zeros(())
    for at, logits, legal in (
        (acting, judgement.actions[tensor(acting)], steps.legal_actions[acting]),
        (choosing, judgement.choice[tensor(first[choosing, None] + places % counts)], places < counts),
    ):
        logs = logits.masked_fill(tensor(~legal), NEVER).log_softmax(1)
        log_chance = log_chance.index_add(0, tensor(at), logs.gather(1, tensor(steps.chosen[at, None]))[:, 0])
        entropy = entropy - (logs.exp() * logs).sum()
        breadth = breadth + ((logs * tensor(legal)).sum(1) / tensor(legal.sum(1))).sum()

    rows = np.flatnonzero(steps.picks)
    if len(rows):
        owners = np.arange(len(steps)).repeat(steps.row_counts)[rows]
        offers = judgement.offer.index_select(0, tensor((first + steps.chosen)[owners]))
        wishes = judgement.keep[tensor(rows)] + (judgement.need.index_select(0, tensor(rows)) * offers).sum(1)
        scores = torch.where(tensor(steps.picks[rows] > 0), wishes, -wishes).clamp(-SCORE_LIMIT, SCORE_LIMIT)
        picking, starts, lines = np.unique(owners, return_index=True, return_inverse=True)
        picked = abs(steps.picks[rows]) == PICKED
        sizes = np.bincount(lines[picked])
        columns = np.arange(len(rows)) - starts[lines]
        odds = torch.zeros(int(columns.max()) + 1, len(picking), dtype=torch.float64)
        odds = odds.index_put((tensor(columns), tensor(lines)), scores.double().exp())
        totals = torch.zeros(int(sizes.max()) + 1, len(picking), dtype=torch.float64)
        totals[0] = 1
        for odd in odds.unbind():
            totals = totals + functional.pad(totals[:-1] * odd, (0, 0, 1, 0))
        log_total = totals.gather(0, tensor(sizes[None]))[0].log().float()
        log_pick = (-log_total).index_add(0, tensor(lines), scores * tensor(picked))
        log_chance = log_chance.index_add(0, tensor(picking), log_pick)
        # An estimate from the set drawn, whose gradient is that of the entropy on average.
        surprise = -log_pick.detach()
        entropy = entropy + surprise.sum() + ((surprise - surprise.mean()) * (log_pick + surprise)).sum()
    return log_chance, entropy / len(steps), breadth / len(steps)
