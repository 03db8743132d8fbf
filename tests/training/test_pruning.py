import torch
from torch import nn

from zhengyin.training.pruning import keep_units


def test_a_twin_and_a_constant_unit_go_without_changing_the_output():
    torch.manual_seed(0)
    network, inputs = nn.Sequential(nn.Linear(4, 6), nn.GELU(), nn.Linear(6, 3)), 3 * torch.randn(500, 4)
    with torch.no_grad():
        network[0].weight[4], network[0].bias[4] = 0, 2
        network[0].weight[5], network[0].bias[5] = network[0].weight[0], network[0].bias[0]
    before = network(inputs)
    keep_units(network[0], network[2], network[:2](inputs), count=5)
    keep_units(network[0], network[2], network[:2](inputs), count=4)
    assert network[0].weight.shape == (4, 4)
    assert torch.allclose(network(inputs), before, atol=0.01)
