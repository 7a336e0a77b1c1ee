"""Converts SmolLM2's safetensors to Q8_0 GGUF, with numpy alone."""

import json
from math import prod
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from clinsuite.catalog.files import read_json

_QUANTISED = gguf.GGMLQuantizationType.Q8_0
_ROWS = 1024


def can_convert(folder: Path) -> bool:
    """Tell whether the model has SmolLM2's tokenizer and position encoding.

    Any other would convert without error, and answer wrongly.
    """
    config = read_json(folder / "config.json")
    splitter = read_json(folder / "tokenizer.json").get("pre_tokenizer") or {}
    return bool(
        config.get("model_type") == "llama"
        and config.get("torch_dtype") == "bfloat16"
        and not config.get("rope_scaling")
        and [step["type"] for step in splitter.get("pretokenizers", [])] == ["Digits", "ByteLevel"]
        and "chat_template" in read_json(folder / "tokenizer_config.json")
    )


def convert(folder: Path, target: Path) -> None:
    config = read_json(folder / "config.json")
    heads = {"q": config["num_attention_heads"], "k": config["num_key_value_heads"]}
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads["q"])
    writer.add_head_count_kv(heads["k"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    _add_tokenizer(writer, folder, config)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    weights = folder / "model.safetensors"
    tensors = _tensors(weights)
    for name, shape, _ in tensors:
        gguf_name = names.get_name(name, try_suffixes=(".weight",))
        assert gguf_name, name
        if len(shape) == 1:
            writer.add_tensor_info(gguf_name, shape, np.dtype(np.float32), 4 * shape[0])
        else:
            packed = gguf.quant_shape_to_byte_shape(shape, _QUANTISED)
            writer.add_tensor_info(gguf_name, packed, np.dtype(np.uint8), prod(packed), _QUANTISED)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    # One tensor at a time, so that the model is never in memory as a whole.
    for name, shape, offset in tensors:
        tensor = np.fromfile(weights, "<u2", prod(shape), offset=offset).reshape(shape)
        for role, count in heads.items():
            if name.endswith(f".{role}_proj.weight"):
                # llama.cpp rotates neighbouring pairs; the checkpoint rotates a head's halves.
                tensor = tensor.reshape(count, 2, -1, shape[1]).swapaxes(1, 2).reshape(shape)
        writer.write_tensor_data(_as_float(tensor) if len(shape) == 1 else _quantised(tensor))
    writer.close()


def _add_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any]) -> None:
    tokenizer = read_json(folder / "tokenizer.json")
    ids: dict[str, int] = tokenizer["model"]["vocab"]
    tokens = sorted(ids, key=ids.__getitem__)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    merges = tokenizer["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(read_json(folder / "tokenizer_config.json")["chat_template"])


def _tensors(path: Path) -> list[tuple[str, list[int], int]]:
    """Return each tensor's name, shape and offset in the file."""
    with path.open("rb") as file:
        header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        start = file.tell()
    header.pop("__metadata__", None)
    return [(name, each["shape"], start + each["data_offsets"][0]) for name, each in header.items()]


def _as_float(tensor: NDArray[np.uint16]) -> NDArray[np.float32]:
    """Widen bfloat16, which numpy lacks and which is a float32's upper half."""
    return (tensor.astype(np.uint32) << 16).view(np.float32)


def _quantised(tensor: NDArray[np.uint16]) -> NDArray[np.uint8]:
    blocks = (tensor[row : row + _ROWS] for row in range(0, len(tensor), _ROWS))
    return np.concatenate([gguf.quantize(_as_float(block), _QUANTISED) for block in blocks])
