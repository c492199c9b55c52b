from raon.lexicon.near._native import build_trie as build_trie
from raon.lexicon.near._native import search_trie as search_trie
