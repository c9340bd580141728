from support import fake_token


def test_what_lies_beside_a_marketplace_file_that_is_other_data_is_still_linted(folder):
    folder.write("kit/.claude-plugin/marketplace.json", {"agents": []})
    folder.write("kit/agents/tidy.md", f"---\nname: tidy\ndescription: Tidies.\n---\nUse {fake_token()}.\n")

    assert folder.loud() == ["privacy/credential"]
