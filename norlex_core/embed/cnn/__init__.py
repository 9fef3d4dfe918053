"""The network behind `embed.finetuning`. Only these modules import torch."""
