"""The blocks and wording that cards, the booklet and the site share."""
