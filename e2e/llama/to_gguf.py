"""Converts a small Llama-style model from Hugging Face's format to GGUF.

Usage: to_gguf.py MODEL_FOLDER OUTPUT_FILE
"""

import json
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401 (teaches numpy to read bfloat16)
import numpy as np
from safetensors.numpy import load_file

SETTINGS = {
    "max_position_embeddings": gguf.GGUFWriter.add_context_length,
    "hidden_size": gguf.GGUFWriter.add_embedding_length,
    "intermediate_size": gguf.GGUFWriter.add_feed_forward_length,
    "num_hidden_layers": gguf.GGUFWriter.add_block_count,
    "num_attention_heads": gguf.GGUFWriter.add_head_count,
    "num_key_value_heads": gguf.GGUFWriter.add_head_count_kv,
    "rms_norm_eps": gguf.GGUFWriter.add_layer_norm_rms_eps,
    "rope_theta": gguf.GGUFWriter.add_rope_freq_base,
}


def write_tokeniser(writer: gguf.GGUFWriter, folder: Path) -> None:
    tokeniser = json.loads((folder / "tokenizer.json").read_text())
    tokens = {number: token for token, number in tokeniser["model"]["vocab"].items()}
    control = {token["id"] for token in tokeniser["added_tokens"] if token["special"]}
    numbers = range(len(tokens))
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list([tokens[number] for number in numbers])
    writer.add_token_types(
        [gguf.TokenType.CONTROL if number in control else gguf.TokenType.NORMAL for number in numbers]
    )
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def rotary_order(rows: int, head_size: int) -> np.ndarray:
    """Hugging Face pairs row i of a head with row i + size/2, and llama.cpp pairs neighbours."""
    row = np.arange(rows)
    within = row % head_size
    return row - within + within // 2 + within % 2 * (head_size // 2)


def convert(folder: Path, output: str) -> None:
    config = json.loads((folder / "config.json").read_text())
    head_size = config["hidden_size"] // config["num_attention_heads"]
    writer = gguf.GGUFWriter(output, "llama")
    for key, add in SETTINGS.items():
        add(writer, config[key])
    writer.add_rope_dimension_count(head_size)
    write_tokeniser(writer, folder)

    names = gguf.TensorNameMap(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for key, tensor in load_file(folder / "model.safetensors").items():
        if key.endswith(("q_proj.weight", "k_proj.weight")):
            tensor = tensor[rotary_order(len(tensor), head_size)]
        name = names.get_name(key, try_suffixes=[".weight"])
        weights = tensor.astype(np.float32)
        if weights.ndim == 1:
            writer.add_tensor(name, weights)
        else:
            kind = gguf.GGMLQuantizationType.Q8_0
            writer.add_tensor(name, gguf.quantize(weights, kind), raw_dtype=kind)

    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    convert(Path(sys.argv[1]), sys.argv[2])
