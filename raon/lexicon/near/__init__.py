"""Finding the words that are a few keystrokes away from some text. Only suggestions load this."""
