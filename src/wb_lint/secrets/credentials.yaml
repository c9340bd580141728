# The shapes of credentials, as RE2 patterns without capturing groups. A token is `prefix` and then `body`.
#   after:  text that must come before the token, and is no part of it
#   hint:   what the one pass over every file looks for (default: `after` and `prefix`). Keep it short and rare
#   word:   true if the shape means nothing in the middle of a longer word
#   plugin: the detect-secrets plugin that has the last word on a candidate
# Where two shapes match the same text, the first one names it.

# AI providers
Anthropic API key: {prefix: 'sk-ant-[a-z]{3,8}[0-9]{2}-', body: '[\w-]{40,400}', hint: sk-ant-}
OpenAI API key: {prefix: 'sk-(?:proj|svcacct|admin|None)-', body: '[\w-]{40,400}', word: true}
OpenAI user key: {prefix: sk-, body: '[A-Za-z0-9]{20}T3BlbkFJ[A-Za-z0-9]{20}', hint: T3BlbkFJ, plugin: openai.OpenAIDetector}
OpenRouter API key: {prefix: sk-or-v1-, body: '[0-9a-f]{64}'}
Langfuse secret key: {prefix: sk-lf-, body: '[0-9a-f-]{36}'}
model provider's API key: {prefix: sk-, body: '[A-Za-z0-9]{32,64}', hint: 'sk-[A-Za-z0-9]{16}', word: true}
Google API key: {prefix: AIza, body: '[\w-]{35}', word: true}
Hugging Face token: {prefix: 'hf_|api_org_', body: '[A-Za-z0-9]{34,40}', hint: '(?:hf|api_org)_[A-Za-z0-9]{12}', word: true}
Groq API key: {prefix: gsk_, body: '[A-Za-z0-9]{48,56}'}
xAI API key: {prefix: xai-, body: '[A-Za-z0-9]{70,90}'}
Perplexity API key: {prefix: pplx-, body: '[A-Za-z0-9]{48}'}
Replicate token: {prefix: r8_, body: '[A-Za-z0-9]{37}', word: true}
Cerebras API key: {prefix: csk-, body: '[a-z0-9]{48}', word: true}
NVIDIA API key: {prefix: nvapi-, body: '[\w-]{60,80}'}
Together API key: {prefix: tgp_v1_, body: '[\w-]{43}'}
Amazon Bedrock API key: {prefix: ABSKQmVkcm9ja0FQSUtleS, body: '[A-Za-z0-9+/]{60,250}={0,2}', hint: ABSKQmVk}
LangSmith API key: {prefix: 'lsv2_(?:pt|sk)_', body: '[0-9a-f]{32}_[0-9a-f]{10}'}
Pinecone API key: {prefix: pcsk_, body: '[A-Za-z0-9]{5,7}_[A-Za-z0-9]{50,70}'}
Tavily API key: {prefix: 'tvly-(?:dev-|prod-)?', body: '[A-Za-z0-9]{32,60}'}
Context7 API key: {prefix: ctx7sk-, body: '[0-9a-f-]{36}'}
Weights & Biases API key: {prefix: wandb_v1_, body: '\w{70,90}'}

# Code hosts and package registries
GitHub token: {prefix: 'gh[pousr]_', body: '[A-Za-z0-9]{36,255}', plugin: github_token.GitHubTokenDetector}
GitHub fine-grained token: {prefix: github_pat_, body: '\w{70,255}'}
GitLab token:
  prefix: 'gl(?:pat|dt|ft|soat|rt|cbt|imt|ptt|agent|oas)-|GR1348941'
  body: '[\w-]{20,300}(?:\.[0-9a-z]{2}\.[0-9a-z]{9})?'
  word: true
Atlassian API token: {prefix: 'ATATT3|ATCTT3', body: '[\w=-]{100,250}'}
npm token: {prefix: npm_, body: '[A-Za-z0-9]{36}', word: true}
npm registry token: {after: '//[\w./:-]+/:_authToken=', body: '[0-9a-f-]{36}', hint: _authToken=, plugin: npm.NpmDetector}
PyPI token: {prefix: pypi-AgE, body: '[\w-]{85,400}', plugin: pypi_token.PypiTokenDetector}
RubyGems API key: {prefix: rubygems_, body: '[0-9a-f]{48}'}
Docker Hub token: {prefix: 'dckr_[po]at_', body: '[\w-]{27,40}'}
Artifactory API key: {prefix: AKCp, body: '[A-Za-z0-9]{60,80}', word: true, plugin: artifactory.ArtifactoryDetector}

# Clouds and infrastructure
AWS access key: {prefix: 'AKIA|ASIA|ABIA|ACCA', body: '[A-Z0-9]{16}', word: true, plugin: aws.AWSKeyDetector}
AWS secret key:
  after: '(?i:secret_?access_?key|aws_secret_key)[\\"'' ]*[:= ][\\"'' ]*'
  body: '[A-Za-z0-9+/]{40}'
  hint: '(?i:t_?access_?key|aws_secret_key)[\\"'' :=]+[A-Za-z0-9+/]{12}'
Azure storage key: {after: AccountKey=, body: '[A-Za-z0-9+/]{86}==', plugin: azure_storage_key.AzureStorageKeyDetector}
Google OAuth client secret: {prefix: GOCSPX-, body: '[\w-]{28}'}
Google OAuth token: {prefix: 'ya29\.', body: '[\w.-]{60,1000}'}
IBM Cloud API key:
  after: '(?i:ibm_?(?:cloud_?)?(?:iam_?)?(?:api_?)?key)["'']? *[:=] *["'']?'
  body: '[\w-]{44}'
  hint: 'IBM_?[CIAK]|ibm_?[ciak]'
  plugin: ibm_cloud_iam.IbmCloudIamDetector
IBM Cloud Object Storage key:
  after: '(?i:secret_?access_?key)["'']? *[:=] *["'']?'
  body: '[0-9a-f]{48}'
  hint: '(?i:t_?access_?key)["'' :=]+[0-9a-f]{12}'
  plugin: ibm_cos_hmac.IbmCosHmacDetector
Cloudant credential:
  after: '(?i:cloudant_?(?:api)?(?:key|pwd?|pass(?:word)?|token))["'']? *[:=] *["'']?'
  body: '[0-9a-f]{64}|[a-z]{24}'
  hint: 'cloudant|CLOUDANT'
  plugin: cloudant.CloudantDetector
SoftLayer API key:
  after: '(?i:softlayer_?(?:api_?)?(?:key|pwd|pass(?:word)?|token))["'']? *[:=] *["'']?'
  body: '[a-z0-9]{64}'
  hint: 'softlayer|SOFTLAYER'
  plugin: softlayer.SoftlayerDetector
DigitalOcean token: {prefix: 'do[opr]_v1_', body: '[0-9a-f]{64}'}
Databricks token: {prefix: dapi, body: '[0-9a-f]{32}', word: true}
Doppler token: {prefix: 'dp\.(?:pt|st|sa|ct)\.', body: '(?:[\w-]{2,35}\.)?[A-Za-z0-9]{40,44}'}
Vault token: {prefix: 'hv[sb]\.', body: '[\w-]{24,300}', word: true}
Netlify token: {prefix: nfp_, body: '[A-Za-z0-9]{36}'}
Vercel token: {prefix: 'vc[pk]_', body: '[A-Za-z0-9]{50,60}'}
Supabase token: {prefix: sbp_, body: '[0-9a-f]{40}'}
Supabase secret key: {prefix: sb_secret_, body: '[\w-]{31,40}'}
PlanetScale credential: {prefix: 'pscale_(?:tkn|pw|oauth)_', body: '[\w.-]{32,64}', hint: pscale_}
Tailscale key: {prefix: 'tskey-[a-z]+-', body: '[A-Za-z0-9]{8,20}-[A-Za-z0-9]{20,64}', hint: tskey-}
Grafana token: {prefix: glsa_, body: '[A-Za-z0-9]{32}_[0-9a-f]{8}'}
Sentry token: {prefix: 'sntry[su]_', body: '[\w+/=]{64,400}'}
1Password service account token: {prefix: ops_eyJ, body: '[\w+/=-]{200,1000}'}
age secret key: {prefix: AGE-SECRET-KEY-1, body: '[A-Z0-9]{58}', hint: AGE-SECRET}

# Services
Slack token: {prefix: 'xox[abposr]-', body: '(?:[0-9]{1,14}-){1,4}[A-Za-z0-9]{20,64}'}
Slack app token: {prefix: 'xapp-[0-9]-|xoxe-[0-9]-', body: '[A-Za-z0-9-]{60,200}'}
Slack webhook:
  after: 'https://hooks\.slack\.com/services/'
  body: 'T[A-Z0-9]{8,12}/B[A-Z0-9]{8,12}/[A-Za-z0-9]{24}'
  hint: 'hooks\.slack'
  plugin: slack.SlackDetector
Discord webhook: {after: 'discord(?:app)?\.com/api/webhooks/', body: '[0-9]{17,20}/[\w-]{60,80}', hint: '/api/webhooks/[0-9]'}
Discord bot token:
  body: '[MNO][\w-]{23,25}\.[\w-]{6}\.[\w-]{27,38}'
  hint: '\.[GXY][\w-]{5}\.[\w-]{8}'
  word: true
  plugin: discord.DiscordBotTokenDetector
Telegram bot token: {body: '[0-9]{8,10}:AA[\w-]{33}', hint: '[0-9]:AA', plugin: telegram_token.TelegramBotTokenDetector}
Stripe live key: {prefix: '[rs]k_live_', body: '[A-Za-z0-9]{24,250}', plugin: stripe.StripeDetector}
Stripe webhook secret: {prefix: whsec_, body: '[A-Za-z0-9+/]{32,64}'}
Square OAuth secret: {prefix: sq0csp-, body: '[\w-]{43}', plugin: square_oauth.SquareOAuthDetector}
Shopify token: {prefix: 'shp(?:at|ca|pa|ss)_', body: '[0-9a-fA-F]{32}'}
SendGrid API key: {prefix: 'SG\.', body: '[\w-]{22}\.[\w-]{43}', plugin: sendgrid.SendGridDetector}
Mailchimp API key: {body: '[0-9a-f]{32}-us[0-9]{1,2}', hint: '-us[0-9]', word: true, plugin: mailchimp.MailchimpDetector}
Twilio API key: {prefix: SK, body: '[0-9a-f]{32}', hint: 'SK[0-9a-f]{4}', word: true, plugin: twilio.TwilioKeyDetector}
Linear API key: {prefix: lin_api_, body: '[A-Za-z0-9]{40}'}
Notion token: {prefix: ntn_, body: '[A-Za-z0-9]{46}'}
Figma token: {prefix: figd_, body: '[\w-]{40}'}
Postman API key: {prefix: PMAK-, body: '[0-9a-f]{24}-[0-9a-f]{34}'}
