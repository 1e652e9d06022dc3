"""What a person does with a campaign, with no Qt."""
