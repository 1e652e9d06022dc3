"""The campaign as one web page, made from one audience's reader."""
